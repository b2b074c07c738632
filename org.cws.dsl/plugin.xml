<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:cws:dsl" class="org.cws.dsl.cws.CwsPackage"/>
  </extension>
</plugin>
