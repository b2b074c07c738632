<?xml version="1.0" encoding="UTF-8"?>
<projectDescription>
	<name>Released</name>
	<comment></comment>
	<projects>
	</projects>
	<buildSpec>
		<buildCommand>
			<name>org.cws.dsl.ui.builder</name>
			<arguments>
			</arguments>
		</buildCommand>
	</buildSpec>
	<natures>
		<nature>org.cws.dsl.ui.nature</nature>
	</natures>
</projectDescription>
