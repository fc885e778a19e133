/** The scripts of the page, as Java sees them. Each lies among the resources of this package, under the same name. */
@NullMarked
package dev.kiln.web.page;

import org.jspecify.annotations.NullMarked;
