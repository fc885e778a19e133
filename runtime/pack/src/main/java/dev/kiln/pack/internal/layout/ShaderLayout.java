package dev.kiln.pack.internal.layout;

/**
 * A shader stage: one form for each variant and target, which points to its code and its reflection.
 *
 * <pre>
 * root                          code                              reflection
 *   0  u8    stage                0  span  SPIR-V or GLSL           0  span  bindings
 *   1  u8    targets, as bits     8  span  GL resources             8  span  push-constant block, 0 or 1
 *   8  span  keywords            16  span  plain uniforms          16  span  inputs
 *  16  span  forms                                                 24  span  outputs
 *  24  span  codes              form                               32  span  specialisation constants
 *  32  span  reflections          0  u16  code                     40  span  capabilities, i32 each
 *                                 2  u16  lowered code             48  i32[3]  workgroup size
 *                                 4  u16  reflection
 *
 * binding                       block                             member, each before its own members
 *   0  span  name                 0  span  name                     0  span  name
 *   8  span  block, 0 or 1        8  span  members                  8  type
 *  16  i32   set                 16  i32   size                    11  u8   depth
 *  20  i32   binding                                               12  i32  offset
 *  24  i32   count              variable                           16  i32  size
 *  28  u8    descriptor kind      0  span  name                    20  i32  array length
 *  29  u8    image shape          8  type                          24  i32  array stride
 *  30  u8    texel scalar        11  u8   interpolation            28  i32  matrix stride
 *  31  u8    flags               12  u16  location                 32  u8   row-major
 *                                14  u8   component
 *
 * specialisation constant       GL resource                       plain uniforms
 *   0  span  name                 0  span  name                     0  span  name
 *   8  type                       8  i32   set                      8  i32   set
 *  11  u8    sizes a block       12  i32   binding                 12  i32   binding
 *  12  i32   id                  16  i32   sampler's set           16  i32   offset
 *  16  i64   default bits        20  i32   sampler's binding       20  i32   vectors
 * type                           24  i32   slot                    24  span  integer offsets, i32 each
 *   0  u8  scalar                28  i32   count
 *   1  u8  rows                  32  u8    kind
 *   2  u8  columns               36  i32   sampler's element
 * </pre>
 */
public final class ShaderLayout {
    public static final int STAGE = 0;
    public static final int TARGETS = 1;
    public static final int KEYWORDS = 8;
    public static final int FORMS = 16;
    public static final int CODES = 24;
    public static final int REFLECTIONS = 32;
    public static final int SIZE = 40;

    public static final int FORM_CODE = 0;
    public static final int FORM_LOWERED_CODE = 2;
    public static final int FORM_REFLECTION = 4;
    public static final int FORM_SIZE = 6;

    public static final int CODE_BYTES = 0;
    public static final int CODE_RESOURCES = 8;
    public static final int CODE_PLAIN_UNIFORMS = 16;
    public static final int CODE_SIZE = 24;

    public static final int REFLECTION_BINDINGS = 0;
    public static final int REFLECTION_PUSH_CONSTANTS = 8;
    public static final int REFLECTION_INPUTS = 16;
    public static final int REFLECTION_OUTPUTS = 24;
    public static final int REFLECTION_CONSTANTS = 32;
    public static final int REFLECTION_CAPABILITIES = 40;
    public static final int REFLECTION_WORKGROUP_X = 48;
    public static final int REFLECTION_WORKGROUP_Y = 52;
    public static final int REFLECTION_WORKGROUP_Z = 56;
    public static final int REFLECTION_SIZE = 64;

    /** Where every record that has a name keeps it. A keyword's record is its name alone. */
    public static final int NAME = 0;

    /** Where members, variables and specialisation constants keep their type. */
    public static final int TYPE_SCALAR = 8;

    public static final int TYPE_ROWS = 9;
    public static final int TYPE_COLUMNS = 10;

    public static final int BINDING_BLOCK = 8;
    public static final int BINDING_SET = 16;
    public static final int BINDING_NUMBER = 20;
    public static final int BINDING_COUNT = 24;
    public static final int BINDING_KIND = 28;
    public static final int BINDING_SHAPE = 29;
    public static final int BINDING_TEXEL = 30;
    public static final int BINDING_FLAGS = 31;
    public static final int BINDING_SIZE = 32;
    public static final int FLAG_USED = 1;
    public static final int FLAG_WRITTEN = 2;
    public static final int FLAG_SHADOW = 4;
    public static final int FLAG_MEETS_SAMPLER = 8;

    /** The bits above the flags hold a storage image's format. */
    public static final int FORMAT_SHIFT = 4;

    public static final int BLOCK_MEMBERS = 8;
    public static final int BLOCK_BYTES = 16;
    public static final int BLOCK_SIZE = 24;

    public static final int MEMBER_DEPTH = 11;
    public static final int MEMBER_OFFSET = 12;
    public static final int MEMBER_BYTES = 16;
    public static final int MEMBER_ARRAY_LENGTH = 20;
    public static final int MEMBER_ARRAY_STRIDE = 24;
    public static final int MEMBER_MATRIX_STRIDE = 28;
    public static final int MEMBER_ROW_MAJOR = 32;
    public static final int MEMBER_SIZE = 36;

    public static final int VARIABLE_INTERPOLATION = 11;
    public static final int VARIABLE_LOCATION = 12;
    public static final int VARIABLE_COMPONENT = 14;
    public static final int VARIABLE_SIZE = 16;

    public static final int CONSTANT_SIZES_BLOCK = 11;
    public static final int CONSTANT_ID = 12;
    public static final int CONSTANT_DEFAULT = 16;
    public static final int CONSTANT_SIZE = 24;

    public static final int RESOURCE_SET = 8;
    public static final int RESOURCE_BINDING = 12;
    public static final int RESOURCE_SAMPLER_SET = 16;
    public static final int RESOURCE_SAMPLER_BINDING = 20;
    public static final int RESOURCE_SLOT = 24;
    public static final int RESOURCE_COUNT = 28;
    public static final int RESOURCE_KIND = 32;
    public static final int RESOURCE_SAMPLER_ELEMENT = 36;
    public static final int RESOURCE_SIZE = 40;

    public static final int PLAIN_SET = 8;
    public static final int PLAIN_BINDING = 12;
    public static final int PLAIN_OFFSET = 16;
    public static final int PLAIN_VECTORS = 20;
    public static final int PLAIN_INTEGERS = 24;
    public static final int PLAIN_SIZE = 32;

    public static final int MAX_KEYWORDS = 8;
    public static final int MAX_SET = 31;
    public static final int MAX_BINDING = 0xFFFF;
    public static final int MAX_DESCRIPTORS = 1 << 20;
    public static final int MAX_BLOCK_BYTES = 1 << 30;
    public static final int MAX_SLOTS = 255;
    public static final int MAX_PLAIN_VECTORS = 4096;

    /** The most bindings, members of a block, inputs, outputs, constants or GL resources. */
    public static final int MAX_ROWS = 4096;

    private ShaderLayout() {}
}
