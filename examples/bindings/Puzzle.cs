// Draws a puzzle and checks two ladders, through P/Invoke.
// Usage: mcs Puzzle.cs && mono Puzzle.exe WORD_LIST, with the shared library where the system looks for one.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;

// The functions as word_ladder.h declares them. A size_t is a UIntPtr. A word that comes back is an
// IntPtr: were it a string, the runtime would free the library's memory.
static class WordLadder
{
    // On iOS and WebGL, Unity links the static library, and the name is "__Internal".
    const string Library = "word_ladder";
    const CallingConvention C = CallingConvention.Cdecl;

    // WORD_LADDER_NONE: there is no such puzzle.
    public const int None = 2;

    [StructLayout(LayoutKind.Sequential)]
    public struct Verdict
    {
        public int Fault;
        public UIntPtr Index, Steps, Par;
        public UIntPtr Reserved0, Reserved1, Reserved2, Reserved3;
    }

    [DllImport(Library, EntryPoint = "word_ladder_dict_from_text", CallingConvention = C)]
    public static extern int DictFromText(byte[] text, UIntPtr size, uint flags, IntPtr report, out IntPtr dict);

    [DllImport(Library, EntryPoint = "word_ladder_dict_free", CallingConvention = C)]
    public static extern void DictFree(IntPtr dict);

    [DllImport(Library, EntryPoint = "word_ladder_solver_new", CallingConvention = C)]
    public static extern int SolverNew(IntPtr dict, out IntPtr solver);

    [DllImport(Library, EntryPoint = "word_ladder_solver_puzzle", CallingConvention = C)]
    public static extern int Puzzle(
        IntPtr solver, UIntPtr letters, UIntPtr steps, ulong seed, out IntPtr start, out IntPtr end);

    [DllImport(Library, EntryPoint = "word_ladder_solver_search", CallingConvention = C)]
    public static extern int Search(
        IntPtr solver, IntPtr start, IntPtr end, uint flags, out UIntPtr length, out ulong count);

    [DllImport(Library, EntryPoint = "word_ladder_solver_familiar", CallingConvention = C)]
    public static extern int Familiar(IntPtr solver, [Out] IntPtr[] words, UIntPtr capacity);

    [DllImport(Library, EntryPoint = "word_ladder_solver_check_puzzle", CallingConvention = C)]
    public static extern int CheckPuzzle(
        IntPtr solver, IntPtr start, IntPtr end, IntPtr[] words, UIntPtr count, out Verdict verdict);

    [DllImport(Library, EntryPoint = "word_ladder_solver_free", CallingConvention = C)]
    public static extern void SolverFree(IntPtr solver);

    [DllImport(Library, EntryPoint = "word_ladder_status_text", CallingConvention = C)]
    public static extern IntPtr StatusText(int status);

    [DllImport(Library, EntryPoint = "word_ladder_fault_text", CallingConvention = C)]
    public static extern IntPtr FaultText(int fault);
}

static class Program
{
    const uint Letters = 3, Steps = 4, Seed = 1;

    static string Text(IntPtr utf8) => Marshal.PtrToStringUTF8(utf8);

    static int Must(int status) =>
        status >= 0 ? status : throw new InvalidOperationException(Text(WordLadder.StatusText(status)));

    // Judges what a player typed. The library takes UTF-8, so the words are copied for the call.
    static string Judge(IntPtr solver, IntPtr start, IntPtr end, string[] ladder)
    {
        IntPtr[] words = ladder.Select(Marshal.StringToCoTaskMemUTF8).ToArray();
        try
        {
            WordLadder.Verdict verdict;
            Must(WordLadder.CheckPuzzle(solver, start, end, words, (UIntPtr)words.Length, out verdict));
            return verdict.Fault == 0 ? $"{verdict.Steps} steps" : Text(WordLadder.FaultText(verdict.Fault));
        }
        finally
        {
            Array.ForEach(words, Marshal.FreeCoTaskMem);
        }
    }

    static void Play(IntPtr solver)
    {
        IntPtr start, end;
        if (Must(WordLadder.Puzzle(solver, (UIntPtr)Letters, (UIntPtr)Steps, Seed, out start, out end)) == WordLadder.None)
            throw new InvalidOperationException("the list has no such puzzle");
        Console.WriteLine($"From {Text(start)} to {Text(end)}");

        UIntPtr length;
        ulong count;
        Must(WordLadder.Search(solver, start, end, 0, out length, out count));
        var answer = new IntPtr[(int)length];
        Must(WordLadder.Familiar(solver, answer, length));

        foreach (string[] ladder in new[] { answer.Select(Text).ToArray(), new[] { Text(start), Text(end) } })
            Console.WriteLine($"{string.Join(" ", ladder)}: {Judge(solver, start, end, ladder)}");
    }

    static int Main(string[] arguments)
    {
        IntPtr dict = IntPtr.Zero, solver = IntPtr.Zero;
        try
        {
            if (arguments.Length != 1)
                throw new InvalidOperationException("Usage: Puzzle WORD_LIST");
            byte[] list = File.ReadAllBytes(arguments[0]);
            Must(WordLadder.DictFromText(list, (UIntPtr)list.Length, 0, IntPtr.Zero, out dict));
            Must(WordLadder.SolverNew(dict, out solver));
            Play(solver);
            return 0;
        }
        catch (Exception error) when (error is InvalidOperationException || error is IOException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
        finally
        {
            // A dictionary outlives its solver. Freeing a null handle does nothing.
            WordLadder.SolverFree(solver);
            WordLadder.DictFree(dict);
        }
    }
}
