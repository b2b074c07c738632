<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>org.cws.dsl.tests</artifactId>
  <packaging>jar</packaging>

  <dependencies>
    <!-- Brings the core, the editor services and their libraries. -->
    <dependency><groupId>org.cws</groupId><artifactId>org.cws.dsl.cli</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>${junit.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId><version>1.11.4</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope></dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.testing</artifactId><version>${xtext.version}</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>${archunit.version}</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- For MavenPluginTest, and as docs/model.md shows it. -->
      <plugin>
        <groupId>org.eclipse.xtext</groupId>
        <artifactId>xtext-maven-plugin</artifactId>
        <version>${xtext.version}</version>
        <executions>
          <execution><goals><goal>generate</goal></goals></execution>
        </executions>
        <configuration>
          <sourceRoots><sourceRoot>${root}/examples</sourceRoot></sourceRoots>
          <languages>
            <language>
              <setup>org.cws.dsl.CwsStandaloneSetup</setup>
              <javaSupport>false</javaSupport>
              <outputConfigurations>
                <outputConfiguration><outputDirectory>target/xtext-maven-plugin</outputDirectory></outputConfiguration>
              </outputConfigurations>
            </language>
          </languages>
        </configuration>
        <dependencies>
          <dependency><groupId>org.cws</groupId><artifactId>org.cws.dsl</artifactId><version>${project.version}</version></dependency>
        </dependencies>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- By itself Surefire would pass over the classes of random tests. -->
          <includes><include>**/*Test.java</include><include>**/*Properties.java</include></includes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>quick</id>
      <activation><property><name>quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.xtext</groupId>
            <artifactId>xtext-maven-plugin</artifactId>
            <configuration><skip>true</skip></configuration>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <excludes><exclude>**/MavenPluginTest.java</exclude></excludes>
              <!-- The second core runs tests, and not the optimising compiler. -->
              <forkCount>2</forkCount>
              <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
              <systemPropertyVariables>
                <cws.fuzz>20</cws.fuzz>
                <cws.tries>3</cws.tries>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
