<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kiln</groupId>
    <artifactId>kiln-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>kiln-examples</artifactId>
  <name>Kiln examples</name>
  <description>Small programs and the sample game. They use only the public API, and are built with the Maven plugin and run by their tests.</description>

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
      <artifactId>kiln-world</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-pipeline</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-pipeline</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <!-- A game with one set of sources, beside its pom, needs none of this configuration. -->
          <execution>
            <id>basics</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>bake</goal>
            </goals>
            <configuration>
              <config>basics/kiln.toml</config>
              <output>${project.build.outputDirectory}/basics.kpak</output>
              <javaPackage>dev.kiln.examples.basics</javaPackage>
            </configuration>
          </execution>
          <execution>
            <id>ember</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>bake</goal>
            </goals>
            <configuration>
              <config>../kiln.toml</config>
              <javaPackage>dev.kiln.examples.ember.baked</javaPackage>
              <strict>true</strict>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Starts the sample game, or what -Dexample names, in a JVM of its own. -->
    <profile>
      <id>play</id>
      <properties>
        <example>ember.Ember</example>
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
                  <workingDirectory>${project.basedir}/..</workingDirectory>
                  <commandlineArgs>${native.access} -Dkiln.live=build-output/game.kpak -classpath %classpath dev.kiln.examples.${example}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Ships the sample game. The runtimes are named only so that this build makes them first. -->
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
                <configuration>
                  <config>../kiln.toml</config>
                  <javaPackage>dev.kiln.examples.ember.baked</javaPackage>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
