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

rem Guice's generated classes cost time, and make Java 24 and later print warnings.
set "options=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Djava.awt.headless=true"
set "options=%options% -Dguice_bytecode_gen_option=DISABLED"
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

rem An archive fits one JVM and one jar, and holds the jar's path.
for %%J in ("%java%") do for %%I in ("%CWS_JAR%") do set "key=%%~dpI%%~tzJ-%%~tzI"
set "key=%key::=%"
set "key=%key:\=%"
set "key=%key:/=%"
set "key=%key: =%"
set "archive=%CWS_CACHE%\%key:~-100%.jsa"
if exist "%archive%" goto run
rem Only Java 17 and later know this option.
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1 || goto no_java
call :make_archive <nul >nul 2>&1

:run
set "sharing="
if exist "%archive%" for %%I in ("%archive%") do if not "%%~zI"=="0" set sharing="-XX:SharedArchiveFile=%%~I"
"%java%" %sharing% %options% %compiler% %CWS_JAVA_OPTS% -cp "%CWS_JAR%" org.cws.dsl.cli.Main %*
exit /b %ERRORLEVEL%

rem Archives the classes that building the examples loads. An empty archive records that this Java cannot.
:make_archive
set "work=%CWS_CACHE%\work.%RANDOM%%RANDOM%"
mkdir "%work%" || exit /b
"%java%" %options% -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%work%\classes" -cp "%CWS_JAR%" org.cws.dsl.cli.Main build "%CWS_EXAMPLES%" -o "%work%\generated"
"%java%" %options% -Xshare:dump "-XX:SharedClassListFile=%work%\classes" "-XX:SharedArchiveFile=%work%\archive" -cp "%CWS_JAR%"
if not exist "%work%\archive" type nul >"%work%\archive"
attrib -r "%work%\archive"
move /y "%work%\archive" "%archive%"
rmdir /s /q "%work%"
exit /b

:no_jar
>&2 echo cws: lib\cws.jar is missing. Unpack the whole zip file, then run bin\cws.cmd from there.
exit /b 2

:no_java
>&2 echo cws: Java 17 or later is needed. Set JAVA_HOME to it or, with JAVA_HOME unset, put java on the PATH.
exit /b 2
