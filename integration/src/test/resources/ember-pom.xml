<?xml version="1.0" encoding="UTF-8"?>
<!-- The sample game as a project of its own. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.kiln.examples.ember.baked</groupId>
  <artifactId>ember</artifactId>
  <version>1.2</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency><groupId>dev.kiln</groupId><artifactId>kiln-desktop</artifactId><version>@project.version@</version></dependency>
    <dependency><groupId>dev.kiln</groupId><artifactId>kiln-world</artifactId><version>@project.version@</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <goals>
              <goal>bake</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
      <plugin><artifactId>maven-jar-plugin</artifactId><version>3.4.2</version></plugin>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin>
    </plugins>
  </build>
</project>
