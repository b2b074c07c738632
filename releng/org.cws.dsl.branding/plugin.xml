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
      <property name="aboutText" value="CWS DSL 0.3.0&#10;&#10;A readable language for the data of Civil War Strategy, the Battleground games and Flashpoint Campaigns.&#10;&#10;Copyright the CWS DSL contributors. Free software under the Eclipse Public License 2.0, built on the Eclipse Platform and Xtext."/>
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
  <!-- Eclipse drops a view whose class this bundle cannot see, so the manifest has an optional import of its package. -->
  <extension point="org.eclipse.ui.views">
    <view id="org.cws.dsl.branding.manual" name="Manual" icon="icons/window-16.png" category="org.cws.dsl.ui.views"
        class="org.cws.dsl.ui.help.ManualView"/>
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

  <!-- The toolbar and the menus hold what a designer does. -->

  <extension point="org.eclipse.ui.commands">
    <command id="org.cws.dsl.branding.newProject" name="New CWS Project" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui/org.cws.dsl.ui.product.WizardShortcut$NewProject"/>
    <command id="org.cws.dsl.branding.importGame" name="Import Game Data" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui/org.cws.dsl.ui.product.WizardShortcut$ImportGame"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar">
      <!-- Without the lines, an icon would seem to belong to the word before it. -->
      <toolbar id="org.cws.dsl.branding.toolbar" label="CWS">
        <command id="org.cws.dsl.branding.new" commandId="org.cws.dsl.branding.newProject" label="New" mode="FORCE_TEXT" style="pulldown"
            icon="platform:/plugin/org.cws.dsl.ui/icons/new-project.png" tooltip="Start a new project. The arrow also offers a new file."/>
        <separator name="beforeSave" visible="true"/>
        <command id="org.cws.dsl.branding.save" commandId="org.eclipse.ui.file.save" label="Save" mode="FORCE_TEXT" icon="icons/save.png"
            tooltip="Save this file, and build the game's files"/>
        <separator name="beforeUndo" visible="true"/>
        <command id="org.cws.dsl.branding.undo" commandId="org.eclipse.ui.edit.undo" label="Undo" mode="FORCE_TEXT" icon="icons/undo.png"
            tooltip="Take back the last change"/>
        <separator name="beforeRedo" visible="true"/>
        <command id="org.cws.dsl.branding.redo" commandId="org.eclipse.ui.edit.redo" label="Redo" mode="FORCE_TEXT" icon="icons/redo.png"
            tooltip="Make that change again"/>
        <separator name="beforePlay" visible="true"/>
        <command commandId="org.cws.dsl.ui.play" label="Play" mode="FORCE_TEXT"
            tooltip="Play the scenario in a private copy of your game"/>
        <separator name="beforePlaytest" visible="true"/>
        <command commandId="org.cws.dsl.ui.playtest" label="Playtest" mode="FORCE_TEXT"
            tooltip="Let the computer play the scenario, to see whether it is fair and whether it crashes"/>
        <separator name="beforeInstall" visible="true"/>
        <command commandId="org.cws.dsl.ui.install" label="Install" mode="FORCE_TEXT"
            tooltip="Put your mod into the game. The game's own files are kept."/>
        <separator name="beforePack" visible="true"/>
        <command commandId="org.cws.dsl.ui.pack" label="Pack" mode="FORCE_TEXT"
            tooltip="Make one zip file of your mod, to send to other players"/>
        <separator name="beforeReport" visible="true"/>
        <command commandId="org.cws.dsl.ui.report" label="Report" mode="FORCE_TEXT"
            tooltip="Make a web page with the pictures and all the values"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="menu:org.cws.dsl.branding.new">
      <command commandId="org.eclipse.ui.newWizard" label="CWS Project..." icon="platform:/plugin/org.cws.dsl.ui/icons/new-project.png">
        <parameter name="newWizardId" value="org.cws.dsl.ui.newProject"/>
      </command>
      <command commandId="org.eclipse.ui.newWizard" label="CWS File..." icon="platform:/plugin/org.cws.dsl.ui/icons/new-source.png">
        <parameter name="newWizardId" value="org.cws.dsl.ui.newSource"/>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:file?before=import">
      <command commandId="org.cws.dsl.branding.importGame" label="Import Game Data..." mnemonic="G" icon="platform:/plugin/org.cws.dsl.ui/icons/import.png"/>
    </menuContribution>
    <menuContribution locationURI="menu:edit?after=find.ext">
      <command commandId="org.eclipse.search.ui.openFileSearchPage" label="Find in All Files..."/>
      <command commandId="org.eclipse.ui.edit.text.goto.line" label="Go to Line..."/>
    </menuContribution>
    <menuContribution locationURI="menu:window?after=additions">
      <command commandId="org.eclipse.ui.window.resetPerspective" label="Reset Window Layout..."/>
    </menuContribution>
  </extension>
  <!-- A workspace keeps its own copy of this list, which DesignerWindow brings up to date. -->
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.cws.dsl.ui.perspective">
      <hiddenMenuItem id="navigate"/>
      <hiddenMenuItem id="org.eclipse.search.menu"/>
      <hiddenMenuItem id="perspective"/>
      <hiddenMenuItem id="shortcuts"/>
      <hiddenMenuItem id="org.eclipse.ui.window.newWindow"/>
      <hiddenMenuItem id="org.eclipse.ui.edit.addBookmark"/>
      <hiddenMenuItem id="org.eclipse.ui.edit.addTask"/>
      <hiddenToolBarItem id="newWizardDropDown"/>
      <hiddenToolBarItem id="org.eclipse.ui.file.save"/>
      <hiddenToolBarItem id="org.eclipse.ui.file.saveAll"/>
      <hiddenToolBarItem id="undo"/>
      <hiddenToolBarItem id="redo"/>
      <hiddenToolBarItem id="org.eclipse.ui.navigate.backwardHistory"/>
      <hiddenToolBarItem id="org.eclipse.ui.navigate.forwardHistory"/>
      <hiddenToolBarItem id="org.eclipse.ui.window.pinEditor"/>
    </perspectiveExtension>
  </extension>
  <!-- An activity that is never on takes its items out of the context menus, wizards and preferences too. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.cws.dsl.branding.programming" name="Programming">
      <enabledWhen><not><and/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.cws.dsl.branding.programming"
        pattern="org\.cws\.dsl\.ui/org\.cws\.dsl\.ui\.playButton"/>
    <activityPatternBinding activityId="org.cws.dsl.branding.programming"
        pattern="org\.eclipse\.search/org\.eclipse\.search\.(Open|Text).*"/>
    <activityPatternBinding activityId="org.cws.dsl.branding.programming"
        pattern="org\.eclipse\.ui\.editors/.*\.(goto.*|delimiter\..*|(Task|Bookmark)RulerAction)"/>
    <activityPatternBinding activityId="org.cws.dsl.branding.programming"
        pattern="org\.eclipse\.ui\.workbench\.texteditor/org\.eclipse\.ui\.edit\.text\.to.*"/>
    <activityPatternBinding activityId="org.cws.dsl.branding.programming"
        pattern="org\.eclipse\.team\.ui/(?!.*((compare|replace)LocalHistory|compareWithEachOther|GenericHistoryView)).*"/>
    <activityPatternBinding activityId="org.cws.dsl.branding.programming"
        pattern="org\.eclipse\.ui\.genericeditor/.*\.(source\.menu|togglehighlight)"/>
    <activityPatternBinding activityId="org.cws.dsl.branding.programming"
        pattern=".*/org\.eclipse\.ui\.resourcePerspective"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerContentGeneratorExtension id="org.cws.dsl.branding.problems" generatorId="org.eclipse.ui.ide.problemsGenerator">
      <markerFieldConfiguration id="org.cws.dsl.branding.thisProject" name="This Project" enabled="true"
          scope="ON_ANY_IN_SAME_CONTAINER"/>
    </markerContentGeneratorExtension>
  </extension>
</plugin>
