package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.Scalar;
import java.util.function.Predicate;

/** Asks about a module's types and constants, and declares those that it lacks. All are named by their ids. */
public final class Types {
    private final Spirv module;

    Types(Spirv module) {
        this.module = module;
    }

    /** The type of what a variable or another pointer leads to. */
    public int pointee(Instruction pointer) {
        return module.get(pointer.type()).operand(1);
    }

    public int storageClass(Instruction pointer) {
        return module.get(pointer.type()).operand(0);
    }

    public boolean isArray(int type) {
        return module.get(type).is(SpvOpTypeArray) || module.get(type).is(SpvOpTypeRuntimeArray);
    }

    /** The type itself, or that of an array's innermost elements. */
    public int withoutArrays(int type) {
        return isArray(type) ? withoutArrays(part(type, 0)) : type;
    }

    /** The members, elements, columns or components of a type; 0 for any other, and for a run-time array. */
    public int partCount(int type) {
        Instruction declaration = module.get(type);
        return switch (declaration.opcode()) {
            case SpvOpTypeStruct -> declaration.operandCount();
            case SpvOpTypeArray -> value(declaration.operand(1));
            case SpvOpTypeVector, SpvOpTypeMatrix -> declaration.operand(1);
            default -> 0;
        };
    }

    /** The type of one member, element, column or component. */
    public int part(int type, int index) {
        Instruction declaration = module.get(type);
        return declaration.operand(declaration.is(SpvOpTypeStruct) ? index : 0);
    }

    /** How many scalars a value holds; more than any limit if a specialisation constant decides. */
    public long scalars(int type) {
        Instruction declaration = module.get(type);
        if (declaration.is(SpvOpTypeStruct)) {
            long sum = 0;
            for (int member : declaration.operands()) {
                sum += scalars(member);
            }
            return sum;
        } else if (declaration.is(SpvOpTypeArray)
                && !module.get(declaration.operand(1)).is(SpvOpConstant)) {
            return Integer.MAX_VALUE;
        }
        int parts = partCount(type);
        return parts == 0 ? 1 : Math.min(Integer.MAX_VALUE, parts * scalars(part(type, 0)));
    }

    /** Whether the type, or one that it is made of, passes {@code test}. Pointers are not followed. */
    public boolean contains(int type, Predicate<Instruction> test) {
        Instruction declaration = module.get(type);
        if (test.test(declaration)) {
            return true;
        }
        int parts =
                switch (declaration.opcode()) {
                    case SpvOpTypeStruct -> declaration.operandCount();
                    case SpvOpTypeArray, SpvOpTypeRuntimeArray, SpvOpTypeVector, SpvOpTypeMatrix -> 1;
                    default -> 0;
                };
        for (int i = 0; i < parts; i++) {
            if (contains(declaration.operand(i), test)) {
                return true;
            }
        }
        return false;
    }

    /** The {@code OpTypeImage} of an image, a combined image sampler or an array of either; else the bare type. */
    public Instruction image(int type) {
        Instruction element = module.get(withoutArrays(type));
        return element.is(SpvOpTypeSampledImage) ? module.get(element.operand(0)) : element;
    }

    /** A type that is no array, as reflection describes it. */
    public DataType dataType(int type) {
        Instruction declaration = module.get(type);
        return switch (declaration.opcode()) {
            case SpvOpTypeVector -> new DataType(scalar(part(type, 0)), partCount(type), 1);
            case SpvOpTypeMatrix -> {
                DataType column = dataType(part(type, 0));
                yield new DataType(column.scalar(), column.rows(), partCount(type));
            }
            default -> new DataType(scalar(type), 1, 1);
        };
    }

    private Scalar scalar(int type) {
        Instruction declaration = module.get(type);
        return switch (declaration.opcode()) {
            case SpvOpTypeBool -> Scalar.BOOL;
            case SpvOpTypePointer -> Scalar.UINT64;
            case SpvOpTypeFloat ->
                switch (declaration.operand(0)) {
                    case 16 -> Scalar.FLOAT16;
                    case 64 -> Scalar.DOUBLE;
                    default -> Scalar.FLOAT;
                };
            case SpvOpTypeInt -> {
                boolean signed = declaration.operand(1) != 0;
                yield switch (declaration.operand(0)) {
                    case 8 -> signed ? Scalar.INT8 : Scalar.UINT8;
                    case 16 -> signed ? Scalar.INT16 : Scalar.UINT16;
                    case 64 -> signed ? Scalar.INT64 : Scalar.UINT64;
                    default -> signed ? Scalar.INT : Scalar.UINT;
                };
            }
            default -> Scalar.STRUCT;
        };
    }

    /** Whether {@code id} is a constant, which a specialisation constant is too. */
    public boolean isConstant(int id) {
        int opcode = module.get(id).opcode();
        return opcode >= SpvOpConstantTrue && opcode <= SpvOpSpecConstantOp;
    }

    /** An integer constant's value, with specialisation constants at their defaults. */
    public int value(int constant) {
        Instruction declaration = module.get(constant);
        return switch (declaration.opcode()) {
            case SpvOpConstant, SpvOpSpecConstant -> declaration.operand(0);
            case SpvOpConstantTrue, SpvOpSpecConstantTrue -> 1;
            case SpvOpSpecConstantOp -> evaluate(declaration);
            default -> 0;
        };
    }

    private int evaluate(Instruction operation) {
        int left = value(operation.operand(1));
        if (operation.operand(0) == SpvOpCompositeExtract) {
            Instruction composite = module.get(operation.operand(1));
            return composite.is(SpvOpSpecConstantOp) ? 1 : value(composite.operand(operation.operand(2)));
        }
        int right = operation.operandCount() > 2 ? value(operation.operand(2)) : 0;
        return switch (operation.operand(0)) {
            case SpvOpIAdd -> left + right;
            case SpvOpISub, SpvOpSNegate -> operation.operandCount() > 2 ? left - right : -left;
            case SpvOpIMul -> left * right;
            case SpvOpSDiv, SpvOpUDiv -> right == 0 ? 0 : left / right;
            case SpvOpSMod, SpvOpUMod -> right == 0 ? 0 : left % right;
            case SpvOpShiftLeftLogical -> left << right;
            case SpvOpShiftRightLogical, SpvOpShiftRightArithmetic -> left >> right;
            case SpvOpBitwiseAnd, SpvOpLogicalAnd -> left & right;
            case SpvOpBitwiseOr, SpvOpLogicalOr -> left | right;
            case SpvOpIEqual -> left == right ? 1 : 0;
            case SpvOpINotEqual -> left != right ? 1 : 0;
            case SpvOpSLessThan, SpvOpULessThan -> left < right ? 1 : 0;
            case SpvOpSLessThanEqual, SpvOpULessThanEqual -> left <= right ? 1 : 0;
            case SpvOpSGreaterThan, SpvOpUGreaterThan -> left > right ? 1 : 0;
            case SpvOpSGreaterThanEqual, SpvOpUGreaterThanEqual -> left >= right ? 1 : 0;
            case SpvOpLogicalNot -> 1 - left;
            case SpvOpSelect -> left != 0 ? right : value(operation.operand(3));
            default -> left;
        };
    }

    public int boolType() {
        return declare(SpvOpTypeBool, 0);
    }

    public int intType() {
        return declare(SpvOpTypeInt, 0, 32, 1);
    }

    public int uintType() {
        return declare(SpvOpTypeInt, 0, 32, 0);
    }

    public int floatType() {
        return declare(SpvOpTypeFloat, 0, 32);
    }

    /** A vector, or the scalar itself for one component. */
    public int vector(int scalar, int components) {
        return components == 1 ? scalar : declare(SpvOpTypeVector, 0, scalar, components);
    }

    public int pointer(int storageClass, int pointee) {
        return declare(SpvOpTypePointer, 0, storageClass, pointee);
    }

    public int intConstant(int value) {
        return declare(SpvOpConstant, intType(), value);
    }

    public int floatConstant(float value) {
        return declare(SpvOpConstant, floatType(), Float.floatToRawIntBits(value));
    }

    /** The id of a type or constant, which is added if the module does not have it. */
    public int declare(int opcode, int type, int... operands) {
        for (Instruction global : module.globals()) {
            if (global.is(opcode) && global.type() == type && global.hasOperands(operands)) {
                return global.id();
            }
        }
        return module.addGlobal(opcode, type, operands);
    }
}
