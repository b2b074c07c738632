<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the Windows download from what the other modules have built, with the tools of the Windows JDK. -->
<project default="zip" xmlns:if="ant:if" xmlns:unless="ant:unless">
  <pathconvert property="jdk"><file basedir="${root}" name="${windows.jdk}"/></pathconvert>
  <property name="top" value="cws-${version}"/>
  <property name="cli" location="${root}/org.cws.dsl.cli/target"/>
  <property name="workbench" location="${root}/releng/org.cws.dsl.product/target/products/org.cws.dsl.workbench/win32/win32/x86_64"/>
  <property name="work" location="target/download"/>
  <!-- Not in the checkout, since it holds a link to the root of the file system. -->
  <property name="wine.prefix" location="${user.home}/.cache/cws/wine"/>
  <condition property="on.windows"><os family="windows"/></condition>

  <!-- Bundles that a user adds expect all of java.se. Of the rest, jdk.charsets has the code pages of consoles and
       games, jdk.crypto serves update sites, jdk.xml.dom the themes, and jdk.net and jdk.httpserver a help server. -->
  <property name="modules" value="java.se,jdk.charsets,jdk.crypto.ec,jdk.crypto.mscapi,jdk.httpserver,jdk.management,jdk.net,jdk.unsupported,jdk.xml.dom,jdk.zipfs"/>

  <macrodef name="windows">
    <attribute name="program"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="@{program}" dir="${work}" failonerror="true" if:set="on.windows"><arguments/></exec>
      <exec executable="wine" dir="${work}" failonerror="true" unless:set="on.windows">
        <env key="WINEPREFIX" file="${wine.prefix}"/>
        <env key="WINEDEBUG" value="-all"/>
        <env key="WINEDLLOVERRIDES" value="mscoree,mshtml,winemenubuilder.exe="/>
        <arg value="@{program}"/>
        <arguments/>
      </exec>
    </sequential>
  </macrodef>

  <target name="prepare">
    <fail message="${jdk} is no JDK for Windows: it lacks bin/jpackage.exe.">
      <condition><not><available file="${jdk}/bin/jpackage.exe"/></not></condition>
    </fail>
    <fail message="The workbench for Windows has not been built. Build all modules, without -Dhost.only.">
      <condition><not><available file="${workbench}/plugins"/></not></condition>
    </fail>
    <property environment="env"/>
    <fail message="The tools of the Windows JDK need Wine here, and wine is not on the PATH." unless:set="on.windows">
      <condition><not><available file="wine" filepath="${env.PATH}"/></not></condition>
    </fail>
    <delete dir="${work}"/>
    <mkdir dir="${work}"/>
    <mkdir dir="${wine.prefix}" unless:set="on.windows"/>
  </target>

  <target name="runtime" depends="prepare">
    <windows program="${jdk}/bin/jlink.exe">
      <arg line="-J-XX:TieredStopAtLevel=1 --add-modules ${modules} --strip-java-debug-attributes --no-header-files --no-man-pages --output runtime"/>
    </windows>
    <!-- The archive of Java's own classes, which jlink leaves out, shortens each start. -->
    <windows program="${work}/runtime/bin/java.exe"><arg line="-Xshare:dump -Xlog:disable"/></windows>
  </target>

  <!-- Only the two programs are kept. Each reads the file of its name in src/dist/app. -->
  <target name="programs" depends="prepare">
    <copy file="target/cws-ide.jar" todir="${work}/input"/>
    <copy file="cws.ico" todir="${work}"/>
    <mkdir dir="${work}/no-runtime"/>
    <echo file="${work}/console.properties" message="win-console=true"/>
    <windows program="${jdk}/bin/jpackage.exe">
      <arg line="--type app-image --name cws-ide --add-launcher cws=console.properties --icon cws.ico"/>
      <arg line="--app-version ${version} --description 'CWS DSL' --vendor 'CWS DSL' --copyright 'The CWS DSL contributors'"/>
      <arg line="--input input --main-jar cws-ide.jar --main-class org.cws.dsl.windows.WorkbenchLauncher"/>
      <arg line="--runtime-image no-runtime"/>
    </windows>
  </target>

  <target name="jars" depends="prepare">
    <copy todir="${work}/jars/app">
      <file file="${cli}/cws.jar"/>
      <file file="target/cws-ide.jar"/>
    </copy>
    <copy todir="${work}/jars/workbench">
      <fileset dir="${workbench}" excludes="cws-ide.cmd,LICENSE,examples/**"/>
    </copy>
    <java sourcefile="${root}/tools/src/StoredJars.java" fork="true" failonerror="true"><arg file="${work}/jars"/></java>
  </target>

  <target name="zip" depends="runtime,programs,jars">
    <pathconvert property="equinox">
      <fileset dir="${workbench}/plugins" includes="org.eclipse.equinox.launcher_*.jar"/>
      <flattenmapper/>
    </pathconvert>
    <copy todir="${work}/dist" encoding="UTF-8">
      <fileset dir="src/dist"/>
      <filterset><filter token="equinox" value="${equinox}"/></filterset>
    </copy>
    <fixcrlf srcdir="${work}/dist" eol="crlf" encoding="UTF-8"/>
    <delete file="target/${top}-windows.zip"/>
    <zip destfile="target/${top}-windows.zip" encoding="UTF-8" modificationtime="2026-01-01T00:00:00">
      <zipfileset dir="${work}/cws-ide" includes="*.exe" prefix="${top}"/>
      <zipfileset dir="${work}/dist" prefix="${top}"/>
      <zipfileset dir="${work}" includes="runtime/**" prefix="${top}"/>
      <zipfileset dir="${work}/jars" prefix="${top}"/>
      <zipfileset dir="${root}/org.cws.dsl.ui" includes="manual/**" excludes="**/*.xml" prefix="${top}"/>
      <zipfileset dir="${root}" includes="LICENSE,examples/**" excludes="**/generated/**" prefix="${top}"/>
      <zipfileset dir="${root}/org.cws.dsl/about_files" prefix="${top}/licenses"/>
      <zipfileset dir="${cli}/notices" includes="*/**/*.*,**/LICENSE,**/NOTICE" prefix="${top}/licenses"/>
    </zip>
  </target>
</project>
