<?xml version="1.0" encoding="UTF-8"?>
<launchConfiguration type="org.eclipse.pde.ui.RuntimeWorkbench">
  <booleanAttribute key="default" value="true"/>
  <booleanAttribute key="useProduct" value="false"/>
  <stringAttribute key="application" value="org.eclipse.ui.ide.workbench"/>
  <stringAttribute key="location" value="${project_loc:platform}/../.workspace"/>
  <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="-os ${target.os} -ws ${target.ws} -arch ${target.arch} -consoleLog -pluginCustomization &quot;${project_loc:platform}/../releng/org.cws.dsl.product/launcher/preferences.ini&quot;"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="&quot;-Dcws.examples=${project_loc:platform}/../examples&quot;"/>
</launchConfiguration>
