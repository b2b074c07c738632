package org.cws.dsl.syntax;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.StringReader;
import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.parser.antlr.CwsParser;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;

/** The generated parser and its grammar. It registers no file extension, so it disturbs no other Xtext in a workbench. */
final class XtextServices {
    private static final CwsParser PARSER = injector().getInstance(CwsParser.class);

    private XtextServices() {}

    private static Injector injector() {
        Resource.Factory.Registry.INSTANCE
                .getExtensionToFactoryMap()
                .putIfAbsent("xtextbin", new BinaryGrammarResourceFactoryImpl());
        EPackage.Registry.INSTANCE.putIfAbsent(XtextPackage.eNS_URI, XtextPackage.eINSTANCE);
        EPackage.Registry.INSTANCE.put(CwsPackage.eNS_URI, CwsPackage.eINSTANCE);
        return Guice.createInjector(new ParserModule());
    }

    /** One at a time, because Xtext's node model builder keeps state. */
    static synchronized IParseResult parse(String text) {
        return PARSER.parse(new StringReader(text));
    }

    static ParserRule entryRule() {
        return PARSER.getGrammarAccess().getSourceFileRule();
    }
}
