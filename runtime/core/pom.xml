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

  <artifactId>kiln-core</artifactId>
  <name>Kiln core</name>
  <description>The device API, the GL-family backend, canvas, text, mixer, assets and the game's callbacks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-pack</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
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
      <!-- The null platform, and the scenes that every platform's tests draw. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <includes>
                <include>dev/kiln/core/testing/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <id>canvas-shaders</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>bake</goal>
            </goals>
            <configuration>
              <sources>src/main/shaders</sources>
              <output>${project.build.outputDirectory}/dev/kiln/core/canvas/canvas.kpak</output>
              <cache>${project.build.directory}/kiln/cache</cache>
              <strict>true</strict>
              <settings>
                <java.package/>
                <shader.targets>["vulkan", "gl43", "gl33", "gles32", "gles30", "gles20"]</shader.targets>
              </settings>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
