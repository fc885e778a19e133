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

  <artifactId>kiln-editor</artifactId>
  <name>Kiln editor</name>
  <description>An editor for archetypes, which runs with a game's own kinds and draw hooks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-world</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-core</artifactId>
      <type>test-jar</type>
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
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <id>font</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>bake</goal>
            </goals>
            <configuration>
              <output>${project.build.outputDirectory}/dev/kiln/editor/editor.kpak</output>
              <cache>${project.build.directory}/kiln/cache</cache>
              <settings>
                <java.package/>
              </settings>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
