<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<!-- What would take over someone else's Eclipse: the product has this bundle, and the update site does not. It names the
     classes of org.cws.dsl.ui without requiring that bundle, so that Eclipse can update the feature on its own. -->
<plugin>
  <extension point="org.eclipse.core.runtime.products" id="workbench">
    <product name="CWS DSL" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="CWS DSL"/>
      <property name="windowImages"
          value="icons/window-16.png,icons/window-32.png,icons/window-48.png,icons/window-64.png,icons/window-256.png"/>
      <property name="aboutImage" value="icons/about.png"/>
      <property name="aboutText" value="CWS DSL 0.2.0&#10;&#10;A readable language for the data of Civil War Strategy, the Battleground games and Flashpoint Campaigns.&#10;&#10;Copyright the CWS DSL contributors. Free software under the Eclipse Public License 2.0, built on the Eclipse Platform and Xtext."/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.intro">
    <intro id="org.cws.dsl.branding.welcome" label="Welcome" icon="icons/window-16.png"
        class="org.cws.dsl.ui/org.cws.dsl.ui.product.WelcomePage"/>
    <introProductBinding introId="org.cws.dsl.branding.welcome" productId="org.cws.dsl.branding.workbench"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.cws.dsl.ui/org.cws.dsl.ui.product.WorkbenchSetup"/>
  </extension>
  <extension point="org.eclipse.ui.helpSupport">
    <config class="org.cws.dsl.ui/org.cws.dsl.ui.product.BrowserHelp"/>
  </extension>
  <!-- Only on Windows is F1 the system's help key. -->
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F1" platform="gtk" commandId="org.eclipse.ui.help.dynamicHelp"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F1" platform="cocoa" commandId="org.eclipse.ui.help.dynamicHelp"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contextProvider class="org.cws.dsl.ui/org.cws.dsl.ui.product.WorkbenchContexts"/>
  </extension>
</plugin>
