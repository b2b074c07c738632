<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.cws.dsl.windows</artifactId>
  <packaging>jar</packaging>

  <properties>
    <to.root>../..</to.root>
  </properties>

  <dependencies>
    <!-- The workbench brings its own copy. -->
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.launcher</artifactId><version>1.6.700</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <finalName>cws-ide</finalName>
  </build>

  <profiles>
    <profile>
      <id>windows-download</id>
      <activation><property><name>windows.jdk</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>zip</id>
                <phase>package</phase>
                <goals><goal>run</goal></goals>
                <configuration>
                  <target>
                    <ant antfile="download.xml">
                      <property name="root" value="${root}"/>
                      <property name="version" value="${project.version}"/>
                      <property name="windows.jdk" value="${windows.jdk}"/>
                    </ant>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
