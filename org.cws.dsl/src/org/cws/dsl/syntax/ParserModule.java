package org.cws.dsl.syntax;

import com.google.inject.AbstractModule;
import com.google.inject.name.Names;
import org.cws.dsl.parser.antlr.CwsAntlrTokenFileProvider;
import org.cws.dsl.parser.antlr.internal.InternalCwsLexer;
import org.cws.dsl.services.CwsGrammarAccess;
import org.eclipse.xtext.Constants;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.parser.antlr.AntlrTokenDefProvider;
import org.eclipse.xtext.parser.antlr.IAntlrTokenFileProvider;
import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;

/** The Xtext services that the generated parser needs, and no others. */
final class ParserModule extends AbstractModule {
    @Override
    protected void configure() {
        bindConstant().annotatedWith(Names.named(Constants.LANGUAGE_NAME)).to("org.cws.dsl.Cws");
        bind(ClassLoader.class).toInstance(getClass().getClassLoader());
        bind(IGrammarAccess.class).to(CwsGrammarAccess.class);
        bind(IAstFactory.class).to(DefaultEcoreElementFactory.class);
        bind(IValueConverterService.class).toInstance(new VerbatimValues());
        bind(IAntlrTokenFileProvider.class).to(CwsAntlrTokenFileProvider.class);
        bind(ITokenDefProvider.class).to(AntlrTokenDefProvider.class);
        bind(Lexer.class).annotatedWith(Names.named(LexerBindings.RUNTIME)).to(InternalCwsLexer.class);
    }
}
