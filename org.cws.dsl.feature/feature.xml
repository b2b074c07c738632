<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.cws.dsl.feature" label="CWS DSL" version="0.3.0" provider-name="CWS DSL">
  <description>Write wargame data in a readable language, with completion and live validation, and generate the files of Civil War Strategy, the Battleground games and Flashpoint Campaigns on each save.</description>
  <copyright>Copyright the CWS DSL contributors.</copyright>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Eclipse Public License - v 2.0

This program and the accompanying materials are made available under the terms of the Eclipse Public License 2.0, which is available at https://www.eclipse.org/legal/epl-2.0/

The libraries that it carries keep their own licences, which about_files/THIRD-PARTY.txt in the plug-in org.cws.dsl lists.</license>
  <plugin id="org.cws.dsl" version="0.0.0"/>
  <plugin id="org.cws.dsl.ide" version="0.0.0"/>
  <plugin id="org.cws.dsl.ui" version="0.0.0"/>
</feature>
