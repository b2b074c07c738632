<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.cws.dsl.product</artifactId>
  <packaging>eclipse-repository</packaging>

  <properties>
    <to.root>../..</to.root>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <!-- The installation test makes its workbenches from this repository. -->
          <includeAllDependencies>true</includeAllDependencies>
          <skipArchive>true</skipArchive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-director-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution><goals><goal>materialize-products</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>add-launchers</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <ant antfile="launchers.xml">
                  <property name="root" value="${root}"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>all-systems</id>
      <activation><property><name>!host.only</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>target-platform-configuration</artifactId>
            <configuration>
              <environments>
                <environment><os>linux</os><ws>gtk</ws><arch>x86_64</arch></environment>
                <environment><os>linux</os><ws>gtk</ws><arch>aarch64</arch></environment>
                <environment><os>win32</os><ws>win32</ws><arch>x86_64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>x86_64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>aarch64</arch></environment>
              </environments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
