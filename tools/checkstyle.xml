<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is left to the formatter. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="400"/></module>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MissingJavadocType"/>
    <property name="files" value="org\.cws\.dsl[.a-z]*\.tests[\\/]src[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="OuterTypeFilename"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="RecordComponentName"/>
    <module name="LocalVariableName"/>
    <module name="LocalFinalVariableName"/>

    <module name="MethodLength"><property name="max" value="80"/></module>
    <module name="MissingJavadocType"><property name="scope" value="package"/></module>
    <module name="SuppressionXpathSingleFilter">
      <property name="checks" value="MissingJavadocType"/>
      <property name="query" value="//OBJBLOCK//*"/>
    </module>

    <!-- A catch block that is empty on purpose says why in a comment. -->
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="IllegalType"><property name="illegalClassNames" value="var"/></module>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedLocalVariable"/>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.to(Lower|Upper)Case\(\)|String::to(Lower|Upper)Case"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="Pass Locale.ROOT, so that the result is the same in every locale."/>
    </module>
  </module>
</module>
