<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: its importers would inherit the versions of Kiln's test libraries. -->
  <groupId>dev.kiln</groupId>
  <artifactId>kiln-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <name>Kiln BOM</name>
  <description>The versions of Kiln's libraries, which belong together.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-pack</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-lwjgl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-desktop</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-world</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-net</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-editor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-gdx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-web</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-android</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-pipeline</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-natives</artifactId>
        <version>${project.version}</version>
        <type>pom</type>
        <scope>runtime</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- "mvn spotless:apply" looks its prefix up in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.1.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
