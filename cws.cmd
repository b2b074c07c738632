@echo off
rem Runs the CWS DSL command line from this checkout, building it first when its sources have changed.
rem "cws ide" does the same for the workbench.
setlocal DisableDelayedExpansion
for %%I in ("%~dp0.") do set "root=%%~fI"
set "CWS_EXAMPLES=%root%\examples"
if "%~1"=="ide" goto workbench

set "what=tool"
set "result=%root%\org.cws.dsl.cli\target\cws.jar"
set "inputs=org.cws.dsl.lsp org.cws.dsl.cli"
set "goal=-Dcli.only"
call :refresh <nul
if errorlevel 1 exit /b 2
set "CWS_JAR=%result%"
set "CWS_CACHE=%root%\org.cws.dsl.cli\target\class-data"
rem Without "call", which would expand the arguments a second time.
"%root%\org.cws.dsl.cli\src\dist\bin\cws.cmd" %*

:workbench
set "what=workbench"
set "result=%root%\releng\org.cws.dsl.product\target\products\org.cws.dsl.workbench\win32\win32\x86_64\cws-ide.cmd"
set "inputs=org.cws.dsl.ui org.cws.dsl.feature releng\org.cws.dsl.branding releng\org.cws.dsl.product docs tools\src"
set "goal=-Dhost.only -pl org.cws.dsl,org.cws.dsl.ide,org.cws.dsl.ui,org.cws.dsl.feature,releng/org.cws.dsl.branding,releng/org.cws.dsl.product"
call :refresh <nul
if errorlevel 1 exit /b 2
if not defined CWS_WORKSPACE set "CWS_WORKSPACE=%root%\.workspace"
"%result%" %2 %3 %4 %5 %6 %7 %8 %9

rem cmd cannot compare dates, so robocopy compares the sources with a copy made for the last build.
rem Holding the lock file open keeps a second build out.
:refresh
set "mirror=%root%\target\%what%-sources"
set "said="
:compare
fc /b "%root%\pom.xml" "%mirror%\pom.xml" >nul 2>&1
set "changed=%ERRORLEVEL%"
call :mirror /L
if "%changed%"=="0" if exist "%result%" if exist "%mirror%.built" exit /b 0
mkdir "%mirror%" 2>nul
if not exist "%mirror%" goto read_only
if not defined said >&2 echo cws: building the %what% ^(the first time downloads its libraries and takes a few minutes^)...
set "built="
(call :build 9>"%root%\target\build.lock") 2>nul
if "%built%"=="yes" exit /b 0
if "%built%"=="no" goto failed
if not defined said >&2 echo cws: waiting for another build in this checkout to finish...
set "said=yes"
waitfor /t 3 CwsBuild >nul 2>&1
goto compare

:build
set "built=no"
del "%mirror%.built" 2>nul
copy /y "%root%\pom.xml" "%mirror%" >nul
call :mirror
pushd "%root%"
call .\mvnw.cmd -B -q -ntp -Dmaven.test.skip %goal% package >target\build.log 2>&1
if not errorlevel 1 set "built=yes"
popd
if "%built%"=="yes" type nul >"%mirror%.built"
exit /b

rem Copies the folders that the build reads, less what it writes there. With /L it only notes whether they differ.
:mirror
set written="%root%\org.cws.dsl\lib" "%root%\org.cws.dsl\model\generated" "%root%\org.cws.dsl.ui\manual"
for %%F in (platform org.cws.dsl org.cws.dsl.ide %inputs%) do (
    robocopy "%root%\%%F" "%mirror%\%%F" %1 /MIR /R:0 /XJ /XF .* /XD target *-gen .* %written% >nul
    if errorlevel 1 set "changed=1"
)
exit /b

:failed
type "%root%\target\build.log" >&2
>&2 echo cws: the build failed. It needs a JDK 17 or later and Maven.
exit /b 2

:read_only
>&2 echo cws: the %what% has to be built, and this checkout is read-only.
exit /b 2
