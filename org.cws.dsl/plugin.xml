<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:cws:dsl" class="org.cws.dsl.cws.CwsPackage"/>
  </extension>
  <!-- The parser loads its grammar from this format, which only org.eclipse.xtext.ui would register. -->
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="xtextbin" class="org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl"/>
  </extension>
</plugin>
