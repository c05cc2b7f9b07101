import { explain } from "../api/http";
import type { Answer } from "../core/fetched";
import { perViewer } from "../core/perViewer";
import type { Viewer } from "../core/viewer";

const MAX_REMEMBERED = 64;

/** In the order in which they were last wanted. Those that failed are asked again when the page reconnects. */
const answersOf = perViewer(({ session }) => {
  const answers = new Map<string, Answer<unknown>>();
  session.subscribe(() => {
    for (const [key, { error }] of answers) if (error !== undefined) answers.delete(key);
  });
  return answers;
});

/**
 * The remembered answer to a question for the service. It is empty until `load` ends, and the panels then read again.
 *
 * @param isStale whether an answer must be asked for again
 */
export function ask<T>(
  viewer: Viewer,
  question: readonly unknown[],
  load: () => Promise<T>,
  isStale: (value: T) => boolean = () => false,
): Answer<T> {
  const answers = answersOf(viewer);
  const key = JSON.stringify(question);
  const known = answers.get(key) as Answer<T> | undefined;
  const answer = known && (known.value === undefined || !isStale(known.value)) ? known : answerFrom(viewer, load());
  answers.delete(key);
  answers.set(key, answer);
  for (const oldest of answers.keys()) if (answers.size > MAX_REMEMBERED) answers.delete(oldest);
  return answer;
}

function answerFrom<T>({ cache }: Viewer, loading: Promise<T>): Answer<T> {
  const answer: Answer<T> = {};
  void loading
    .then(
      (value) => Object.assign(answer, { value }),
      (error: unknown) => Object.assign(answer, { error: explain(error) }),
    )
    .then(() => cache.touch(false));
  return answer;
}
