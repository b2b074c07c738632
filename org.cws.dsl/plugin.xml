<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:cws:dsl" class="org.cws.dsl.cws.CwsPackage" genModel="model/generated/Cws.genmodel"/>
    <package uri="urn:cws:definition" class="org.cws.dsl.model.DefinitionPackage" genModel="model/Definition.xcore"/>
    <package uri="urn:cws:flashpoint" class="org.cws.dsl.games.flashpoint.model.FlashpointPackage" genModel="model/Flashpoint.xcore"/>
    <package uri="urn:cws:battleground" class="org.cws.dsl.games.battleground.model.BattlegroundPackage" genModel="model/Battleground.xcore"/>
    <package uri="urn:cws:civilwar" class="org.cws.dsl.games.civilwar.model.CivilWarPackage" genModel="model/CivilWar.xcore"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="cws" class="org.cws.dsl.CwsResourceFactory"/>
    <!-- The parser loads its grammar from this format, which only org.eclipse.xtext.ui would register. -->
    <parser type="xtextbin" class="org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl"/>
  </extension>
</plugin>
