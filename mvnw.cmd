@echo off
rem Runs the Maven that Tycho needs. Any installed Maven fetches it once, through the user's own mirror settings.
setlocal DisableDelayedExpansion
set "version=3.9.11"
set "cache=%LOCALAPPDATA%\cws"
set "maven=%cache%\apache-maven-%version%\bin\mvn.cmd"
if exist "%maven%" goto run

where mvn >nul 2>&1
if errorlevel 1 goto no_maven
set "work=%cache%\fetch.%RANDOM%%RANDOM%"
mkdir "%work%"
if errorlevel 1 exit /b 2
pushd "%work%"
call mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy "-Dartifact=org.apache.maven:apache-maven:%version%:zip:bin" "-DoutputDirectory=."
if not errorlevel 1 "%SystemRoot%\System32\tar.exe" -xf "apache-maven-%version%-bin.zip"
if not errorlevel 1 if not exist "%maven%" move "apache-maven-%version%" "%cache%" >nul
popd
rmdir /s /q "%work%"
if not exist "%maven%" exit /b 2

:run
call "%maven%" %*
exit /b %ERRORLEVEL%

:no_maven
>&2 echo Building CWS DSL needs Maven (any version), and mvn is not on the PATH.
exit /b 2
