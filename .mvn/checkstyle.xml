<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules catch mistakes and keep the code's habits uniform. -->
<module name="Checker">
  <module name="BeforeExecutionExclusionFileFilter">
    <property name="fileNamePattern" value="module-info\.java$"/>
  </module>
  <module name="FileLength">
    <property name="max" value="600"/>
  </module>
  <module name="JavadocPackage">
    <property name="id" value="mainOnly"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="mainOnly"/>
    <property name="files" value="[\\/]src[\\/](test|it)[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="MissingJavadocType">
      <property name="id" value="mainOnly"/>
    </module>
    <module name="AvoidStarImport">
      <!-- Native bindings are thousands of C functions and constants. -->
      <property name="allowStaticMemberImports" value="true"/>
    </module>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="CovariantEquals"/>
    <module name="StringLiteralEquality"/>
    <module name="FallThrough"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="ModifierOrder"/>
    <module name="OneTopLevelClass"/>
    <module name="UpperEll"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MethodLength">
      <property name="max" value="90"/>
    </module>
    <module name="TodoComment">
      <property name="format" value="TO[D]O|FIX[M]E"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.to(Lower|Upper)Case\(\)"/>
      <property name="message" value="Pass Locale.ROOT: results must not depend on the user's locale."/>
    </module>
  </module>
</module>
