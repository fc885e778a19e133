/**
 * Makes an APK. {@link dev.kiln.ship.android.AndroidPackager} shows the steps in order. The SDK's tools run as programs;
 * the check against API 26 reads the dex here.
 */
@NullMarked
package dev.kiln.ship.android;

import org.jspecify.annotations.NullMarked;
