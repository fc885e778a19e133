<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds Google's Maven repository, or a mirror of it, which has r8 and androidx for the Android tests. -->
<settings>
  <profiles>
    <profile>
      <id>google</id>
      <repositories>
        <repository>
          <id>google</id>
          <url>${env.GOOGLE_MAVEN_URL}</url>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </repository>
      </repositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>google</activeProfile>
  </activeProfiles>
</settings>
