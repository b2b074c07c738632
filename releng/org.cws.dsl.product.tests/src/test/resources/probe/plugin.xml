<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="probe.language" point="org.eclipse.core.runtime.applications">
    <application><run class="org.cws.dsl.product.tests.probe.LanguageProbe"/></application>
  </extension>
  <extension id="probe.build" point="org.eclipse.core.runtime.applications">
    <application><run class="org.cws.dsl.product.tests.probe.BuildProbe"/></application>
  </extension>
  <extension id="probe.update" point="org.eclipse.core.runtime.applications">
    <application><run class="org.cws.dsl.product.tests.probe.UpdateProbe"/></application>
  </extension>
  <extension id="probe.wiring" point="org.eclipse.core.runtime.applications">
    <application><run class="org.cws.dsl.product.tests.probe.WiringProbe"/></application>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.cws.dsl.product.tests.probe.TourProbe"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.cws.dsl.product.tests.probe.WindowProbe"/>
  </extension>
</plugin>
