<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- Files and projects -->

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.cws.dsl.ui.source" name="CWS File" base-type="org.eclipse.core.runtime.text"
        file-extensions="cws" default-charset="UTF-8" describer="org.cws.dsl.ui.SourceDescriber"/>
    <!-- A match by name wins over one by extension. -->
    <content-type id="org.cws.dsl.ui.highScores" name="Civil War Strategy High Scores" base-type="org.eclipse.core.runtime.text"
        file-names="HISCORE.CWS"/>
  </extension>
  <extension point="org.eclipse.core.resources.natures" id="nature" name="CWS">
    <runtime><run class="org.cws.dsl.ui.project.Nature"/></runtime>
    <builder id="org.cws.dsl.ui.builder"/>
  </extension>
  <extension point="org.eclipse.ui.ide.projectNatureImages">
    <image id="org.cws.dsl.ui.natureImage" natureId="org.cws.dsl.ui.nature" icon="icons/nature.png"/>
  </extension>
  <extension point="org.eclipse.core.resources.builders" id="builder" name="CWS Builder">
    <builder hasNature="true" callOnEmptyDelta="true"><run class="org.cws.dsl.ui.project.Builder"/></builder>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="problem" name="CWS Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
    <attribute name="cwsCode"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="task" name="CWS Task">
    <super type="org.eclipse.core.resources.taskmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.cws.dsl.ui.problem" class="org.cws.dsl.ui.editor.MarkerFixes"/>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.cws.dsl.ui.fileRename" name="Update 'use' lines" class="org.cws.dsl.ui.refactoring.UseLineUpdates$OnRename">
      <enablement><with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with></enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="org.cws.dsl.ui.fileMove" name="Update 'use' lines" class="org.cws.dsl.ui.refactoring.UseLineUpdates$OnMove">
      <enablement><with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with></enablement>
    </moveParticipant>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.cws.dsl.ui.project.ExamplesProject"/>
  </extension>

  <!-- The editor -->

  <extension point="org.eclipse.ui.editors">
    <editor id="org.cws.dsl.ui.editor" name="CWS Editor" icon="icons/source.png" default="true"
        class="org.cws.dsl.ui.editor.SourceEditor" contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.cws.dsl.ui.source"/>
    </editor>
  </extension>
  <extension point="org.eclipse.core.filebuffers.annotationModelCreation">
    <factory contentTypeId="org.cws.dsl.ui.source" class="org.cws.dsl.ui.editor.AnnotationModelFactory"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.cws.dsl.ui.occurrence"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.cws.dsl.ui.occurrence" label="Uses of a CWS Name" presentationLayer="4"
        colorPreferenceKey="cwsOccurrenceColor" colorPreferenceValue="220,226,234"
        highlightPreferenceKey="cwsOccurrenceHighlighting" highlightPreferenceValue="true"
        textPreferenceKey="cwsOccurrenceInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="cwsOccurrenceInOverviewRuler" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="cwsOccurrenceInVerticalRuler" verticalRulerPreferenceValue="false"
        contributesToHeader="false"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="org.cws.dsl.ui.references" searchResultClass="org.cws.dsl.ui.search.ReferenceResult"
        class="org.cws.dsl.ui.search.ReferencesPage"/>
  </extension>
  <extension point="org.eclipse.compare.contentMergeViewers">
    <viewer id="org.cws.dsl.ui.compare" label="CWS File Compare" extensions="cws"
        class="org.cws.dsl.ui.editor.CompareViewers"/>
    <contentTypeBinding contentMergeViewerId="org.cws.dsl.ui.compare" contentTypeId="org.cws.dsl.ui.source"/>
  </extension>
  <extension point="org.eclipse.ui.actionSetPartAssociations">
    <actionSetPartAssociation targetID="org.eclipse.ui.edit.text.actionSet.annotationNavigation">
      <part id="org.cws.dsl.ui.editor"/>
    </actionSetPartAssociation>
    <actionSetPartAssociation targetID="org.eclipse.ui.edit.text.actionSet.presentation">
      <part id="org.cws.dsl.ui.editor"/>
    </actionSetPartAssociation>
  </extension>

  <!-- The editor of the games' own files. It is bound to no name or extension, since other programs have those too. -->

  <extension point="org.eclipse.ui.editors">
    <editor id="org.cws.dsl.ui.legacyEditor" name="CWS Game File Editor" icon="icons/value.png"
        class="org.cws.dsl.ui.editor.LegacyEditor" contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor"/>
  </extension>
  <extension point="org.eclipse.ui.ide.editorAssociationOverride">
    <editorAssociationOverride id="org.cws.dsl.ui.legacyFiles" class="org.cws.dsl.ui.editor.LegacyAssociation"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.cws.dsl.ui.legacy" name="Editing CWS Game Files" parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.cws.dsl.ui.openSource" name="Go to .cws File" categoryId="org.cws.dsl.ui.commands"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F3" commandId="org.cws.dsl.ui.openSource" contextId="org.cws.dsl.ui.legacy"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#CwsLegacyEditorContext?after=group.open">
      <command commandId="org.cws.dsl.ui.openSource"/>
    </menuContribution>
  </extension>

  <!-- The tools for one definition -->

  <extension point="org.eclipse.ui.commands">
    <command id="org.cws.dsl.ui.play" name="Play" description="Play the scenario in a private copy of the game"
        categoryId="org.cws.dsl.ui.commands" defaultHandler="org.cws.dsl.ui.game.PlayTool"/>
    <command id="org.cws.dsl.ui.playtest" name="Playtest" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.PlaytestTool"/>
    <command id="org.cws.dsl.ui.pack" name="Pack" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.PackTool"/>
    <command id="org.cws.dsl.ui.exportSheet" name="Export Spreadsheet" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.ExportSheetTool"/>
    <command id="org.cws.dsl.ui.importSheet" name="Import Spreadsheet" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.ImportSheetTool"/>
    <command id="org.cws.dsl.ui.report" name="Report" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.ReportTool"/>
    <command id="org.cws.dsl.ui.compareWith" name="Compare With" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.CompareTool"/>
    <command id="org.cws.dsl.ui.audit" name="Audit" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.AuditTool"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.cws.dsl.ui.play" icon="icons/play.png"/>
    <image commandId="org.cws.dsl.ui.playtest" icon="icons/playtest.png"/>
    <image commandId="org.cws.dsl.ui.pack" icon="icons/pack.png"/>
    <image commandId="org.cws.dsl.ui.report" icon="icons/report.png"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+F11" commandId="org.cws.dsl.ui.play" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.cws.dsl.ui.toolbar" label="CWS">
        <command id="org.cws.dsl.ui.playButton" commandId="org.cws.dsl.ui.play" tooltip="Play the scenario">
          <visibleWhen><reference definitionId="org.cws.dsl.ui.atWork"/></visibleWhen>
        </command>
      </toolbar>
    </menuContribution>
  </extension>

  <!-- Commands, keys and menus -->

  <extension point="org.eclipse.ui.contexts">
    <context id="org.cws.dsl.ui.editing" name="Editing CWS Files" parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.cws.dsl.ui.commands" name="CWS"/>
    <command id="org.cws.dsl.ui.openDeclaration" name="Show Where It Is Written" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.findReferences" name="Find Where It Is Used" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.quickOutline" name="Go to Name in This File" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.matchingBracket" name="Go to Matching Bracket" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.rename" name="Rename" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.format" name="Format" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.toggleComment" name="Comment or Uncomment" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.selectEnclosing" name="Select More" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.restoreSelection" name="Select Less" categoryId="org.cws.dsl.ui.commands"/>
    <command id="org.cws.dsl.ui.openElement" name="Go to Name in Any File" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.outline.OpenElement"/>
    <command id="org.cws.dsl.ui.toggleNature" name="Build Game Files on Save" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.project.ToggleNature"/>
    <command id="org.cws.dsl.ui.showGenerated" name="Show Built Files" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.project.ShowGeneratedFiles"/>
    <command id="org.cws.dsl.ui.install" name="Install into Game" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.game.InstallIntoGame"/>
    <command id="org.cws.dsl.ui.restore" name="Restore Game" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.wizards.RestoreGame"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.cws.dsl.ui.install" icon="icons/install.png"/>
    <image commandId="org.cws.dsl.ui.restore" icon="icons/restore.png"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F3" commandId="org.cws.dsl.ui.openDeclaration" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+G" commandId="org.cws.dsl.ui.findReferences" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="org.cws.dsl.ui.quickOutline" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+P" commandId="org.cws.dsl.ui.matchingBracket" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="org.cws.dsl.ui.rename" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F" commandId="org.cws.dsl.ui.format" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+7" commandId="org.cws.dsl.ui.toggleComment" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+C" commandId="org.cws.dsl.ui.toggleComment" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.cws.dsl.ui.toggleComment" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+ARROW_UP" commandId="org.cws.dsl.ui.selectEnclosing" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+ARROW_DOWN" commandId="org.cws.dsl.ui.restoreSelection" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F3" commandId="org.cws.dsl.ui.openElement" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.cws.dsl.ui.inEditor">
      <with variable="activeEditorId"><equals value="org.cws.dsl.ui.editor"/></with>
    </definition>
    <definition id="org.cws.dsl.ui.atWork">
      <or>
        <reference definitionId="org.cws.dsl.ui.inEditor"/>
        <with variable="activeEditorId"><equals value="org.cws.dsl.ui.legacyEditor"/></with>
        <with variable="activeWorkbenchWindow.activePerspective"><equals value="org.cws.dsl.ui.perspective"/></with>
      </or>
    </definition>
    <definition id="org.cws.dsl.ui.sourceSelected">
      <with variable="selection">
        <count value="1"/>
        <iterate>
          <adapt type="org.eclipse.core.resources.IResource">
            <test property="org.eclipse.core.resources.contentTypeId" value="org.cws.dsl.ui.source"/>
          </adapt>
        </iterate>
      </with>
    </definition>
    <definition id="org.cws.dsl.ui.withNature">
      <with variable="selection">
        <iterate ifEmpty="false">
          <adapt type="org.eclipse.core.resources.IProject">
            <test property="org.eclipse.core.resources.projectNature" value="org.cws.dsl.ui.nature"/>
          </adapt>
        </iterate>
      </with>
    </definition>
    <definition id="org.cws.dsl.ui.withoutNature">
      <with variable="selection">
        <iterate ifEmpty="false">
          <adapt type="org.eclipse.core.resources.IProject">
            <test property="org.eclipse.core.resources.open"/>
            <not><test property="org.eclipse.core.resources.projectNature" value="org.cws.dsl.ui.nature"/></not>
          </adapt>
        </iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=edit">
      <menu id="org.cws.dsl.ui.sourceMenu" label="Text" mnemonic="T">
        <visibleWhen><reference definitionId="org.cws.dsl.ui.inEditor"/></visibleWhen>
        <command commandId="org.cws.dsl.ui.format"/>
        <command commandId="org.cws.dsl.ui.toggleComment"/>
        <command commandId="org.cws.dsl.ui.rename" label="Rename..."/>
        <separator name="org.cws.dsl.ui.navigate" visible="true"/>
        <command commandId="org.cws.dsl.ui.openDeclaration"/>
        <command commandId="org.cws.dsl.ui.findReferences"/>
        <command commandId="org.cws.dsl.ui.quickOutline" label="Go to Name in This File..."/>
        <command commandId="org.cws.dsl.ui.openElement" label="Go to Name in Any File..."/>
        <command commandId="org.cws.dsl.ui.matchingBracket"/>
        <command commandId="org.cws.dsl.ui.explain"/>
        <separator name="org.cws.dsl.ui.select" visible="true"/>
        <command commandId="org.cws.dsl.ui.selectEnclosing"/>
        <command commandId="org.cws.dsl.ui.restoreSelection"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.cws.dsl.ui.gameMenu" label="Game" mnemonic="G">
        <visibleWhen><reference definitionId="org.cws.dsl.ui.atWork"/></visibleWhen>
        <command commandId="org.cws.dsl.ui.play" mnemonic="P"/>
        <command commandId="org.cws.dsl.ui.playtest" label="Playtest..." mnemonic="t"/>
        <command commandId="org.cws.dsl.ui.pack" label="Pack..." mnemonic="k"/>
        <separator name="org.cws.dsl.ui.sheets" visible="true"/>
        <command commandId="org.cws.dsl.ui.exportSheet" label="Export Spreadsheet..." mnemonic="E"/>
        <command commandId="org.cws.dsl.ui.importSheet" label="Import Spreadsheet..." mnemonic="m"/>
        <separator name="org.cws.dsl.ui.pages" visible="true"/>
        <command commandId="org.cws.dsl.ui.report" mnemonic="R"/>
        <command commandId="org.cws.dsl.ui.compareWith" label="Compare With..." mnemonic="C"/>
        <command commandId="org.cws.dsl.ui.audit" label="Audit..." mnemonic="A"/>
        <separator name="org.cws.dsl.ui.files" visible="true"/>
        <command commandId="org.cws.dsl.ui.showGenerated"/>
        <command commandId="org.cws.dsl.ui.install" label="Install into Game..."/>
        <command commandId="org.cws.dsl.ui.restore" label="Restore Game..."/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:#CwsEditorContext?after=group.open">
      <command commandId="org.cws.dsl.ui.openDeclaration"/>
      <command commandId="org.cws.dsl.ui.findReferences"/>
      <command commandId="org.cws.dsl.ui.quickOutline" label="Go to Name in This File..."/>
      <command commandId="org.cws.dsl.ui.explain"/>
    </menuContribution>
    <menuContribution locationURI="popup:#CwsEditorContext?after=group.edit">
      <command commandId="org.cws.dsl.ui.rename" label="Rename..."/>
      <command commandId="org.cws.dsl.ui.format"/>
      <command commandId="org.cws.dsl.ui.toggleComment"/>
    </menuContribution>
    <menuContribution locationURI="popup:#CwsEditorContext?after=additions">
      <command commandId="org.cws.dsl.ui.install" label="Install into Game..."/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.cws.dsl.ui.install" label="Install into Game...">
        <visibleWhen><reference definitionId="org.cws.dsl.ui.sourceSelected"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.projectConfigure?after=additions">
      <command commandId="org.cws.dsl.ui.toggleNature">
        <visibleWhen><reference definitionId="org.cws.dsl.ui.withoutNature"/></visibleWhen>
      </command>
      <command commandId="org.cws.dsl.ui.toggleNature" label="Stop Building Game Files">
        <visibleWhen><reference definitionId="org.cws.dsl.ui.withNature"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- Help -->

  <extension point="org.eclipse.ui.commands">
    <command id="org.cws.dsl.ui.manual" name="CWS Manual" categoryId="org.cws.dsl.ui.commands"
        defaultHandler="org.cws.dsl.ui.help.OpenManual">
      <commandParameter id="entry" name="Entry" optional="true"/>
    </command>
    <command id="org.cws.dsl.ui.explain" name="Look Up in Manual" categoryId="org.cws.dsl.ui.commands"/>
  </extension>
  <!-- Only on Windows is F1 the system's help key, which the editor answers without a binding. -->
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F1" platform="gtk" commandId="org.cws.dsl.ui.explain" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F1" platform="cocoa" commandId="org.cws.dsl.ui.explain" contextId="org.cws.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.tutorials">
      <command commandId="org.cws.dsl.ui.manual" icon="icons/cws.png"/>
      <command commandId="org.cws.dsl.ui.manual" label="CWS Tutorial" icon="icons/source.png">
        <parameter name="entry" value="guides/tutorial.html"/>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.help.toc">
    <toc file="manual/toc.xml" primary="true" extradir="manual"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contextProvider class="org.cws.dsl.ui.help.ProblemHelp"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerHelp">
    <markerHelp markerType="org.cws.dsl.ui.problem" helpContextProvider="org.cws.dsl.ui.help.ProblemHelp"/>
  </extension>

  <!-- Wizards, perspective and preferences -->

  <extension point="org.eclipse.ui.newWizards">
    <category id="org.cws.dsl.ui.wizards" name="CWS"/>
    <wizard id="org.cws.dsl.ui.newProject" name="CWS Project" icon="icons/new-project.png" category="org.cws.dsl.ui.wizards"
        project="true" finalPerspective="org.cws.dsl.ui.perspective" class="org.cws.dsl.ui.wizards.NewProjectWizard">
      <description>Create a project with a .cws file that already builds.</description>
    </wizard>
    <wizard id="org.cws.dsl.ui.newSource" name="CWS File" icon="icons/new-source.png" category="org.cws.dsl.ui.wizards"
        class="org.cws.dsl.ui.wizards.NewSourceWizard">
      <description>Create a .cws file that already builds.</description>
    </wizard>
  </extension>
  <!-- The Project Explorer's New menu lists this, whatever the perspective. -->
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="org.cws.dsl.ui.newSource" menuGroupId="org.cws.dsl.ui">
      <enablement>
        <adapt type="org.eclipse.core.resources.IResource">
          <test property="org.eclipse.core.resources.projectNature" value="org.cws.dsl.ui.nature"/>
        </adapt>
      </enablement>
    </commonWizard>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <category id="org.cws.dsl.ui.imports" name="CWS"/>
    <wizard id="org.cws.dsl.ui.import" name="Game Data" icon="icons/import.png" category="org.cws.dsl.ui.imports"
        finalPerspective="org.cws.dsl.ui.perspective" class="org.cws.dsl.ui.wizards.ImportWizard">
      <description>Turn a game folder, a main.pdt, a map data types workbook or a spreadsheet of cities into a .cws file.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.cws.dsl.ui.perspective" name="CWS" icon="icons/cws.png" class="org.cws.dsl.ui.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="org.cws.dsl.ui.views" name="CWS"/>
    <view id="org.cws.dsl.ui.preview" name="Preview" icon="icons/map.png" category="org.cws.dsl.ui.views"
        class="org.cws.dsl.ui.preview.PreviewView">
      <description>The pictures and figures of the mod at the cursor.</description>
    </view>
    <view id="org.cws.dsl.ui.playtestView" name="Playtest" icon="icons/playtest.png" category="org.cws.dsl.ui.views"
        class="org.cws.dsl.ui.preview.PlaytestView">
      <description>What happened in the games of the last playtest.</description>
    </view>
  </extension>
  <extension point="org.eclipse.core.runtime.preferences">
    <initializer class="org.cws.dsl.ui.preferences.PreferenceDefaults"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.cws.dsl.ui.preferences" name="CWS" class="org.cws.dsl.ui.preferences.GeneralPage"/>
    <page id="org.cws.dsl.ui.colours" name="Colours" category="org.cws.dsl.ui.preferences"
        class="org.cws.dsl.ui.preferences.ColoursPage"/>
    <page id="org.cws.dsl.ui.playing" name="Playing" category="org.cws.dsl.ui.preferences"
        class="org.cws.dsl.ui.preferences.PlayingPage"/>
    <page id="org.cws.dsl.ui.severities" name="Warnings" category="org.cws.dsl.ui.preferences"
        class="org.cws.dsl.ui.preferences.SeveritiesPage"/>
  </extension>
  <extension point="org.eclipse.ui.propertyPages">
    <page id="org.cws.dsl.ui.properties" name="CWS" class="org.cws.dsl.ui.preferences.ProjectPage">
      <enabledWhen>
        <adapt type="org.eclipse.core.resources.IProject">
          <test property="org.eclipse.core.resources.projectNature" value="org.cws.dsl.ui.nature"/>
        </adapt>
      </enabledWhen>
    </page>
  </extension>
</plugin>
