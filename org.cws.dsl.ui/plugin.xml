<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.cws.dsl.ui.source" name="CWS Source" base-type="org.eclipse.core.runtime.text"
        file-extensions="cws" default-charset="UTF-8"/>
  </extension>
</plugin>
