<?xml version="1.0" encoding="UTF-8"?>
<!-- Has Eclipse and VS Code bake as they build, and learn of the generated sources when they import a project. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>bake</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <execute>
          <runOnConfiguration>true</runOnConfiguration>
          <runOnIncremental>true</runOnIncremental>
        </execute>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
