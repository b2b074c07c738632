@echo off
rem Starts the CWS DSL workbench, with the Java in JAVA_HOME or on the PATH. Arguments go to Eclipse.
setlocal DisableDelayedExpansion
set "java="
for %%I in (java.exe) do set "java=%%~$PATH:I"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%java%" goto no_java
if not defined CWS_EXAMPLES set "CWS_EXAMPLES=%~dp0examples"
if not defined CWS_WORKSPACE set "CWS_WORKSPACE=%USERPROFILE%\cws-workspace"
pushd "%~dp0plugins"
for %%I in (org.eclipse.equinox.launcher_*.jar) do set "launcher=%%~fI"
popd

rem Without -launcher, the Windows Defender part of the page Startup and Shutdown throws.
rem Eclipse asks for a restart with 23 or 24, as after an installation.
:start
"%java%" "-Dcws.examples=%CWS_EXAMPLES%" %CWS_JAVA_OPTS% -jar "%launcher%" -nosplash -launcher "%java%" -pluginCustomization "%~dp0preferences.ini" -data "%CWS_WORKSPACE%" %*
if %ERRORLEVEL%==23 goto start
if %ERRORLEVEL%==24 goto start
exit /b %ERRORLEVEL%

:no_java
>&2 echo cws: Java 17 or later is needed. Set JAVA_HOME to it or, with JAVA_HOME unset, put java on the PATH.
pause
exit /b 2
