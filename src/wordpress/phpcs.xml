<?xml version="1.0"?>
<ruleset name="Five Letters">
  <description>PSR-12, with lines of at most 100 columns and no unused or risky constructs.</description>
  <file>plugin</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.PHP.NoSilencedErrors"/>
  <rule ref="Generic.CodeAnalysis.AssignmentInCondition"/>
  <rule ref="Generic.CodeAnalysis.EmptyStatement"/>
  <rule ref="Squiz.PHP.Eval"/>
  <rule ref="Squiz.PHP.NonExecutableCode"/>
  <rule ref="Generic.Files.LineLength">
    <properties>
      <property name="lineLimit" value="100"/>
      <property name="absoluteLineLimit" value="100"/>
    </properties>
  </rule>
  <!-- WordPress's directory asks that every file exit when it is opened directly. -->
  <rule ref="PSR1.Files.SideEffects">
    <severity>0</severity>
  </rule>
</ruleset>
