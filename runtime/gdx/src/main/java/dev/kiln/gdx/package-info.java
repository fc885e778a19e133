/**
 * Baked assets as libGDX's own textures, atlases and fonts, for a game that keeps that renderer. Start at {@link
 * dev.kiln.gdx.GdxAssets}. It uses {@code kiln-pack} and libGDX's core, and keeps to Android's API 26.
 */
@NullMarked
package dev.kiln.gdx;

import org.jspecify.annotations.NullMarked;
