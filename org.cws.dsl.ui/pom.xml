<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>org.cws.dsl.ui</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.swt.${swt.system}.${swt.arch}</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>render-manual</id>
            <phase>generate-resources</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <delete dir="manual"/>
                <java sourcefile="${root}/tools/src/ManualPages.java" classpathref="maven.plugin.classpath" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${root}"/>
                  <arg file="manual"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-gfm-tables</artifactId><version>0.24.0</version></dependency>
          <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-heading-anchor</artifactId><version>0.24.0</version></dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
