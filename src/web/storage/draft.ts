import { useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { personal } from './people.ts';

/** Far more than the games that anyone has under way. */
const DRAFTS_KEPT = 100;

const draftSchema = v.object({ name: v.string(), subject: v.string(), value: v.unknown() });
type Draft = v.InferOutput<typeof draftSchema>;

/** The one that changed last comes last. */
const drafts = personal('drafts', v.array(draftSchema), []);

/** Earlier releases kept one draft of each name, for each tab. */
function draftOfTab(name: string): Draft | undefined {
  try {
    return v.parse(draftSchema, { name, ...JSON.parse(sessionStorage.getItem(`tablee.draft.${name}`)!) });
  } catch {
    return undefined;
  }
}

function recall<T>(name: string, subject: string, schema: v.GenericSchema<unknown, T>): { value: T } | null {
  const isWanted = (draft?: Draft): boolean => draft?.name === name && draft.subject === subject;
  const draft = drafts.value.find(isWanted) ?? [draftOfTab(name)].find(isWanted);
  const parsed = draft && v.safeParse(schema, draft.value);
  return parsed?.success ? { value: parsed.output } : null;
}

/**
 * What a player has begun and not yet played. It outlasts a closed tab, and there is one for each `name` and `subject`.
 * A component that moves on to another subject starts from `initial`, and leaves the last one's draft behind for good.
 */
export function useDraft<T>(
  name: string,
  subject: string,
  schema: v.GenericSchema<unknown, T>,
  initial: () => NoInfer<T>,
): [T, (value: T) => void] {
  const first = useMemo(() => recall(name, subject, schema) ?? { value: initial() }, [name, subject]);
  const [changed, setChanged] = useState({ first, value: first.value });
  const lastSubject = useRef(subject);
  function change(value: T): void {
    setChanged({ first, value });
    const replaced = [subject, lastSubject.current];
    lastSubject.current = subject;
    const others = drafts.value.filter((draft) => draft.name !== name || !replaced.includes(draft.subject));
    drafts.value = [...others.slice(1 - DRAFTS_KEPT), { name, subject, value }];
  }
  return [changed.first === first ? changed.value : first.value, change];
}
