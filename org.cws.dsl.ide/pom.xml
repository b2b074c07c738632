<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>org.cws.dsl.ide</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <target combine.self="override"><uri>${project.baseUri}../platform/xtext.target</uri></target>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
