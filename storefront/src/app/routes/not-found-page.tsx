export { NotFound as default } from '../../ui/feedback/not-found';
