<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example.studio</groupId>
    <artifactId>studio</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>second</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-pack</artifactId>
    </dependency>
    <dependency>
      <groupId>com.example.studio</groupId>
      <artifactId>dialogue</artifactId>
      <version>1.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-maven-plugin</artifactId>
        <version>${kiln.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>bake</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <cache>../.kiln/cache</cache>
          <settings>
            <studio.shout>true</studio.shout>
          </settings>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>com.example.studio</groupId>
            <artifactId>dialogue</artifactId>
            <version>1.0</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
