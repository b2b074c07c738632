<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:cws:dsl" class="org.cws.dsl.cws.CwsPackage" genModel="model/generated/Cws.genmodel"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="cws" class="org.cws.dsl.CwsResourceFactory"/>
    <!-- The parser loads its grammar from this format, which only org.eclipse.xtext.ui would register. -->
    <parser type="xtextbin" class="org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl"/>
  </extension>
</plugin>
