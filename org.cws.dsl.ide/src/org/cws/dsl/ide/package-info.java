/** All that an editor asks about sources, on text and offsets, with no workbench or protocol. */
package org.cws.dsl.ide;
