<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickscope</groupId>
    <artifactId>tickscope-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tickscope-benchmarks</artifactId>
  <name>Tickscope benchmarks</name>
  <description>Measures speed, size and memory, each beside a baseline</description>

  <properties>
    <bullet.artifact>Libbulletjme-Linux64</bullet.artifact>
    <bullet.version>23.1.0</bullet.version>
  </properties>

  <dependencies>
    <dependency>
      <!-- As a pom, it gives the app's libraries, and has tickscope.jar built first. -->
      <groupId>dev.tickscope</groupId>
      <artifactId>tickscope-app</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>${bullet.artifact}</artifactId>
      <version>${bullet.version}</version>
    </dependency>
    <dependency>
      <!-- The native library, optimised and in single precision. -->
      <groupId>com.github.stephengold</groupId>
      <artifactId>${bullet.artifact}</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>benchmarks</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
        <configuration>
          <mainClass>dev.tickscope.benchmarks.Benchmarks</mainClass>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Shows that each row still works. It asserts no speed. -->
      <id>brief-run</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <skipTests>false</skipTests>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>brief-run</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${skipTests}</skip>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.basedir}/../..</workingDirectory>
                  <commandlineArgs>-XX:+UseSerialGC ${test.jit} -jar backend/benchmarks/target/benchmarks.jar --brief</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>linux-arm</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <bullet.artifact>Libbulletjme-Linux_ARM64</bullet.artifact>
      </properties>
    </profile>
    <profile>
      <id>mac</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <bullet.artifact>Libbulletjme-MacOSX_ARM64</bullet.artifact>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <bullet.artifact>Libbulletjme-Windows64</bullet.artifact>
      </properties>
    </profile>
  </profiles>
</project>
