@echo off
rem Starts the CWS DSL command line, with the Java in JAVA_HOME or on the PATH and the options in CWS_JAVA_OPTS.
rem A checkout's cws.cmd runs this script too, and names its own jar, examples and cache in the three variables below.
setlocal DisableDelayedExpansion
if not defined CWS_JAR for %%I in ("%~dp0..\lib\cws.jar") do set "CWS_JAR=%%~fI"
if not defined CWS_EXAMPLES set "CWS_EXAMPLES=%~dp0..\examples"
if not defined CWS_CACHE set "CWS_CACHE=%LOCALAPPDATA%\cws\class-data"
if not exist "%CWS_JAR%" goto no_jar

set "java="
for %%I in (java.exe) do set "java=%%~$PATH:I"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%java%" goto no_java

set "options=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Djava.awt.headless=true"
set "own=.%CWS_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
set "own=%own:"=%"
if "%own:XX:+Use=%"=="%own%" set "options=%options% -XX:+UseSerialGC"

rem The optimising compiler pays off only in a command that keeps running.
set "compiler=-XX:TieredStopAtLevel=1"
if "%~1"=="lsp" set "compiler="
:next_argument
if "%~1"=="--watch" set "compiler="
shift
if not "%~1"=="" goto next_argument

rem An archive fits one JVM and one jar.
for %%J in ("%java%") do for %%I in ("%CWS_JAR%") do set "key=%%~tzJ-%%~tzI"
for %%I in ("%CWS_JAR%\..\..") do set "key=%%~nxI-%key%"
set "key=%key::=%"
set "key=%key:/=%"
set "key=%key: =%"
set "entry=%CWS_CACHE%\%key%"
if exist "%entry%\classes.jsa" goto run
rem Only Java 17 and later know this option.
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 goto no_java
call :make_archive <nul >nul 2>&1

:run
set classes=-cp "%CWS_JAR%"
if exist "%entry%\classes.jsa" if exist "%entry%\cws.jar" set classes="-XX:SharedArchiveFile=%entry%\classes.jsa" -cp "%entry%\cws.jar"
"%java%" %options% %compiler% %CWS_JAVA_OPTS% %classes% org.cws.dsl.cli.Main %*
exit /b %ERRORLEVEL%

rem Archives the classes that checking and building the examples load. An empty archive records that this Java cannot.
rem The jar is copied beside it because Java archives nothing from a path with spaces or accents.
:make_archive
set "work=%entry%\work.%RANDOM%%RANDOM%"
mkdir "%work%"
if errorlevel 1 exit /b
copy /b "%CWS_JAR%" "%work%\cws.jar"
if errorlevel 1 goto tidy
if not exist "%entry%\cws.jar" move "%work%\cws.jar" "%entry%\cws.jar"
"%java%" %options% -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%work%\classes" -cp "%entry%\cws.jar" org.cws.dsl.cli.ClassDataTraining "%CWS_EXAMPLES%" "%work%\generated"
"%java%" %options% -Xshare:dump "-XX:SharedClassListFile=%work%\classes" "-XX:SharedArchiveFile=%work%\classes.jsa" -cp "%entry%\cws.jar"
if not exist "%work%\classes.jsa" type nul >"%work%\classes.jsa"
attrib -r "%work%\classes.jsa"
move /y "%work%\classes.jsa" "%entry%\classes.jsa"
:tidy
rmdir /s /q "%work%"
exit /b

:no_jar
>&2 echo cws: lib\cws.jar is missing. Unpack the whole zip file, then run bin\cws.cmd from there.
exit /b 2

:no_java
>&2 echo cws: Java 17 or later is needed. Set JAVA_HOME to it or, with JAVA_HOME unset, put java on the PATH.
exit /b 2
