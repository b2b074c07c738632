<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds a start script to each assembled workbench: Eclipse's native launcher is not on Maven Central. -->
<project default="add" xmlns:if="ant:if">
  <property name="products" location="target/products/org.cws.dsl.workbench"/>
  <target name="add">
    <macrodef name="finish">
      <attribute name="system"/>
      <attribute name="launcher"/>
      <sequential>
        <local name="built"/>
        <available property="built" file="${products}/@{system}"/>
        <copy todir="${products}/@{system}" if:set="built">
          <fileset dir="launcher" includes="@{launcher},preferences.ini"/>
          <fileset dir="${root}" includes="LICENSE,examples/**" excludes="**/generated/**"/>
        </copy>
      </sequential>
    </macrodef>
    <finish system="linux/gtk/x86_64" launcher="cws-ide"/>
    <finish system="linux/gtk/aarch64" launcher="cws-ide"/>
    <finish system="macosx/cocoa/x86_64" launcher="cws-ide"/>
    <finish system="macosx/cocoa/aarch64" launcher="cws-ide"/>
    <finish system="win32/win32/x86_64" launcher="cws-ide.cmd"/>
    <chmod dir="${products}" includes="*/*/*/cws-ide" perm="755"/>
    <touch file="${products}/built"/>
  </target>
</project>
