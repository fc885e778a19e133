<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kiln</groupId>
    <artifactId>kiln-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kiln-arena</artifactId>
  <name>Kiln arena</name>
  <description>The multiplayer sample: two to four players throw things at each other.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-net</artifactId>
    </dependency>
    <!-- The test support, without the pipeline's libraries. -->
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-pipeline</artifactId>
      <type>test-jar</type>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <!-- Not game.kpak, since some tests have both samples on their class path. -->
          <output>${project.build.outputDirectory}/arena.kpak</output>
          <javaPackage>dev.kiln.examples.arena.baked</javaPackage>
          <strict>true</strict>
        </configuration>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>bake</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Starts the game in a JVM of its own, with the arguments in -Darena. -->
    <profile>
      <id>play</id>
      <properties>
        <arena>menu</arena>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <commandlineArgs>${native.access} -classpath %classpath dev.kiln.examples.arena.Arena ${arena}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The runtimes are named only so that this build makes them first. -->
    <profile>
      <id>ship</id>
      <dependencies>
        <dependency>
          <groupId>dev.kiln</groupId>
          <artifactId>kiln-web</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>dev.kiln</groupId>
          <artifactId>kiln-android</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.kiln</groupId>
            <artifactId>kiln-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>ship</id>
                <goals>
                  <goal>ship</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>serve</id>
      <dependencies>
        <dependency>
          <groupId>dev.kiln</groupId>
          <artifactId>kiln-web</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.kiln</groupId>
            <artifactId>kiln-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>serve</id>
                <phase>package</phase>
                <goals>
                  <goal>serve</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
