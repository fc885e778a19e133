/** The patch that needs the fields of TeaVM's collections, and so lies in their package. */
@NullMarked
package org.teavm.classlib.java.util;

import org.jspecify.annotations.NullMarked;
