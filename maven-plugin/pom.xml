<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kiln</groupId>
    <artifactId>kiln-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>kiln-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Kiln Maven plugin</name>
  <description>Bakes a game's shaders, images, fonts, sounds and levels into a pack, with typed Java to load them, and ships the game.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-pipeline</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-ship</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sonatype.plexus</groupId>
      <artifactId>plexus-build-api</artifactId>
      <version>0.0.7</version>
    </dependency>
    <dependency>
      <groupId>org.codehaus.plexus</groupId>
      <artifactId>plexus-utils</artifactId>
      <version>3.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin.tools.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-pipeline</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <prerequisites>
    <maven>${maven.api.version}</maven>
  </prerequisites>

  <properties>
    <maven.api.version>3.8.7</maven.api.version>
    <plugin.tools.version>3.15.2</plugin.tools.version>
  </properties>

  <build>
    <plugins>
      <!-- Listed first, so that it runs before the descriptor below in their shared phase. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin.tools.version}</version>
        <configuration>
          <goalPrefix>kiln</goalPrefix>
          <extractors>java-annotations</extractors>
          <mojoDependencies>
            <!-- No dependency holds a goal, so none is scanned. -->
            <mojoDependency>dev.kiln:none</mojoDependency>
          </mojoDependencies>
          <requiredJavaVersion>17</requiredJavaVersion>
        </configuration>
        <executions>
          <execution>
            <id>help</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
            <configuration>
              <helpPackageName>dev.kiln.maven</helpPackageName>
            </configuration>
          </execution>
          <!-- Other modules here use the plugin, and "mvn compile" stops before the descriptor's usual phase. -->
          <execution>
            <id>default-descriptor</id>
            <phase>compile</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
