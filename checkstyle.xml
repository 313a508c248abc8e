<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to google-java-format and bug patterns to Error Prone. This holds the rest. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <!-- Single-file programs have no package. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage"/>
    <property name="files" value="(benchmark|scripts)[/\\]\w+\.java$"/>
  </module>
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage|MissingJavadocType"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
  </module>
  <module name="SuppressWarningsFilter"/>

  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>

    <!-- Names -->
    <module name="PackageName"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Utils?|Helper|Manager)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="OuterTypeFilename"/>
    <module name="ConstantName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="RecordComponentName"/>
    <module name="LocalVariableName"/>

    <!-- Size -->
    <module name="MethodLength">
      <property name="max" value="70"/>
      <property name="countEmpty" value="false"/>
    </module>
    <module name="ParameterNumber">
      <property name="max" value="10"/>
    </module>
    <module name="NestedIfDepth">
      <property name="max" value="3"/>
    </module>
    <module name="NestedForDepth">
      <property name="max" value="3"/>
    </module>

    <!-- Structure -->
    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="OneTopLevelClass"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="ModifierOrder"/>
    <module name="ArrayTypeStyle"/>

    <!-- Statements -->
    <module name="NeedBraces"/>
    <module name="OneStatementPerLine"/>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UpperEll"/>

    <!-- Comments -->
    <module name="MissingJavadocType"/>
    <module name="InvalidJavadocPosition"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
  </module>
</module>
