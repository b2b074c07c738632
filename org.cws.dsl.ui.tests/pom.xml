<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>org.cws.dsl.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <useUIThread>true</useUIThread>
          <argLine>${swt.jvm.options} -XX:TieredStopAtLevel=1</argLine>
          <appArgLine>-pluginCustomization "${root}/releng/org.cws.dsl.product/launcher/preferences.ini"</appArgLine>
          <systemProperties><cws.root>${root}</cws.root></systemProperties>
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.swt.${swt.system}.${swt.arch}</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.felix.scr</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.equinox.event</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.navigator.resources</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.themes</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.batik.constants</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.batik.i18n</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.batik.util</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.xmlgraphics.commons</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
