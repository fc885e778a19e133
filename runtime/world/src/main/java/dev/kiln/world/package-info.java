/**
 * A game's state: entities, their components and their physics, in one block of memory. Start at {@link
 * dev.kiln.world.World}. Uses the JDK and the views of levels in {@code dev.kiln.pack}.
 *
 * <table>
 *   <caption>The classes by subject</caption>
 *   <tr><th>Subject<th>For a game<th>Behind them
 *   <tr><td>Declaring entities<td>{@code EntityKind}, {@code Component}, and {@code Field} with its types
 *       <td>{@code Schema}
 *   <tr><td>Running them<td>{@code World}, {@code Query}, and the hooks<td>{@code WorldState}, {@code Hooks}
 *   <tr><td>Bodies<td>{@code Body}, {@code Motion}, {@code Shape}, {@code Mover}, {@code Joint}, {@code JointType}
 *       <td>{@code JointAnchors}
 *   <tr><td>Forces and queries<td>{@code Physics}, {@code Contact}, {@code Hits}, {@code RayHit}
 *       <td>{@code internal.physics}
 *   <tr><td>Drawing<td>{@code Painter}, {@code Pose}, {@code TripleBuffer}<td>
 *   <tr><td>Spawning from files<td>{@code World.spawn}<td>{@code Spawner}, {@code ShapeReader}, {@code PendingEntity}
 *   <tr><td>Snapshots<td>{@code Snapshot}, {@code Difference}<td>{@code SnapshotBytes}, {@code StateCheck}
 *   <tr><td>Saves<td>{@code World.save}, {@code SaveException}<td>{@code SaveWriter}, {@code SaveReader}
 * </table>
 *
 * <p>The classes behind them lie here because they work with kinds and fields, and {@code World} calls them. Whatever
 * needs only the block's words lies in {@code internal}, which never uses this package.
 */
@NullMarked
package dev.kiln.world;

import org.jspecify.annotations.NullMarked;
