<?xml version="1.0" encoding="UTF-8"?>
<!--
  Running "mvn" in this folder copies Kiln's libraries and plugins, with their sources and Javadoc, into the local
  repository. "kiln init" runs it, because only Maven knows where a user's settings put that repository.
-->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.kiln</groupId>
  <artifactId>kiln-install</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <build>
    <defaultGoal>resources:copy-resources</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <!-- This version writes the files whose bytes differ. Earlier ones go by their times, and so keep stale jars. -->
        <version>3.4.0</version>
        <configuration>
          <encoding>UTF-8</encoding>
          <outputDirectory>${settings.localRepository}</outputDirectory>
          <resources>
            <resource>
              <directory>.</directory>
              <includes>
                <include>dev/**/*.jar</include>
                <include>dev/**/*.pom</include>
              </includes>
            </resource>
          </resources>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
